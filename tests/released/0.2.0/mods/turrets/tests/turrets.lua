test("a turret is built like any building, and fires once a go from the next", function()
  local game = position {
    map = "20x20", phase = "act", players = { "resources=100", {} },
    units = { "A1 kind=barracks owner=1 home", "T20 kind=barracks owner=2 home", "C6 kind=tank owner=2" },
  }
  game:order(1, "build turret C3")
  expect({ game:unit("C3").hp, game.players[1].resources }, { 2, 10 })
  expect(game:unit_look(1, "C3").icon, "art/turret.svg")
  game:refuses(1, "attack C3 C6", "next go")
  game:end_turn()
  game:refuses(1, "move C3 C4", "cannot move")
  game:order(1, "attack C3 C6")
  game:refuses(1, "attack C3 C6", "has attacked")
  expect(game:unit("C6").hp, 2)
end)
