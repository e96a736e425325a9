-- A new building for Powerdisk. Its facts are all that the build menu, the orders and the board need.
hm.rules.kind "turret" {
  name = "Gun Turret", icon = "art/turret.svg", text = "Fires once a go at a range of 3, starting in your next go.",
  cost = 90, hp = 2, building = true, range = 3, damage = 1,
}
