-- What somebody who knows Powerdisk, or has only had its lesson, has to be told before the first go.
hm.rules.chart "briefing" {
  opens = true,
  help = "How Canyon is won, and what is different in it",
  rows = function(game)
    return {
      { title = "Canyon" },
      { text = ("The first to pump %d barrels of oil wins."):format(game.settings.barrels_to_win), bold = true },
      { icon = "art/oil.svg", text = "Wells stand only on oil fields, and each pumps a barrel a go. Hold the most." },
      { icon = "art/wall.svg", text = "Each wall beside a well takes 1 off every hit on it." },
      { icon = "art/tower.svg", text = "A troop climbs a tower from the ground. There its range and damage are 3." },
      { icon = "art/tank.svg", text = "A tank needs one troop aboard, and destroys a bare well with one shot." },
      { icon = "art/car.svg", text = "A car is cheap and tough. Its two troops can leap out and fire." },
    }
  end,
}
