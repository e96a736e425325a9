---@type hm.Lesson[]
return {
  {
    id = "first-patrol",
    name = "The first patrol",
    text = "Scout, turn a foe, and light the beacons, in two turns.",
    position = [[
      legend:
        w  terrain=wood
        h  terrain=hill
        ~  terrain=water
        B  terrain=beacon
      grid:
        w w . . ~ ~ . .
        . . B . . . w w
        . . . . . . . h
        . w . . w . . .
        h . . . . . . B
      units:
        A3  owner=1 kind=captain name=Maren facing=3
        B3  owner=1 kind=spear name=Osk facing=3
        C5  owner=1 kind=rider name=Tam facing=2 deeds=1
        F3  owner=2 kind=spear name=Hob facing=6
        H1  owner=2 kind=captain name=Garrick facing=5
    ]],
    goal = "Light the second beacon, and hold both until your next go",
    done = function(game, seat) return game.over and game.players.lit[seat] == 2 end,
    steps = {
      { text = "This is your band. Each faces the point of its pale shield. The grey hexes are unexplored.",
        hexes = "A3 B3 C5" },
      { text = "Scout ahead. Click Osk, who has the spear, and then the lit hex.", orders = "move B3 E3",
        nudge = "Click the spear on B3, and then E3" },
      { text = "A Reiver! A fighter can move and then strike. Click Osk, and then the foe.", orders = "strike E3 F3",
        nudge = "Click Osk on E3, and then the foe on F3" },
      { text = "That blow met his shield, so he struck back. But whoever is struck turns to face it, and leaves his "
        .. "back open. Ride Tam round behind him.", orders = "move C5 G4",
        nudge = "Click the rider on C5, and then G4" },
      { text = "A blow to a flank deals 2 more, and one to the back 3 more. Neither draws a reply. Strike!",
        orders = "strike G4 F3", nudge = "Click Tam on G4, and then the foe on F3" },
      { text = "Tam is now a veteran, and hits harder. Next, move your captain onto the beacon to light it. Guard her "
        .. "well: if she falls, you lose.", orders = "move A3 C2", nudge = "Click the crown on A3, and then C2" },
      { text = "Dim hexes are out of sight, and show what you last saw there. Everybody has acted, so press End Turn.",
        orders = "end" },
    },
    solution = { "move G4 H5" },
  },
}
