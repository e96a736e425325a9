local LEGEND = [[
  legend:
    w  terrain=wood
    b  terrain=bog
    ~  terrain=water
    B  terrain=beacon
]]

---@type hm.Challenge[]
return {
  {
    id = "three-fires",
    name = "Three fires",
    text = "Each of your fighters has one job to do.",
    position = LEGEND .. [[
      grid:
        . B . w w . .
        . . . . . . .
        ~ . . . B . .
        ~ ~ w . . b ~
        . ~ . . . . B
      cells:
        B1  owner=1
        E3  owner=2
      units:
        C3  owner=1 kind=captain name=Maren facing=3
        G2  owner=1 kind=spear name=Osk facing=5
        C5  owner=1 kind=rider name=Tam facing=2
        E3  owner=2 kind=bow name=Nettle facing=6
        A5  owner=2 kind=captain name=Garrick facing=2
    ]],
    goal = "Hold all three beacons",
    turns = 1,
    solution = { "move C5 G5; move G2 F3; strike F3 E3; move C3 E3" },
  },
  {
    id = "spin",
    name = "Spin the hero",
    text = "He has 16 health, and you have three blows. None may meet his shield.",
    position = LEGEND .. [[
      grid:
        w . . . . ~ ~
        w w . . . . ~
        . . ~ . . . .
        . . ~ . w . .
        . w . . . . .
      units:
        B1  owner=1 kind=spear name=Osk facing=3
        C5  owner=1 kind=bow name=Ailsa facing=2
        G5  owner=1 kind=rider name=Tam facing=6
        D3  owner=2 kind=captain name=Morvane facing=4 deeds=12
    ]],
    goal = "Fell Morvane",
    turns = 1,
    solution = { "move B1 D2; strike D2 D3; move C5 D5; strike D5 D3; move G5 E3; strike E3 D3" },
  },
}
