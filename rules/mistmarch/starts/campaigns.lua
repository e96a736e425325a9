---@type hm.Campaign[]
return {
  {
    name = "The Cold Beacons",
    carry = { units = { "name", "deeds" } },
    scenarios = {
      {
        id = "ford",
        name = "Heron Ford",
        text = "The border's fires have gone out. Find out why.",
        settings = "battle=ford",
        seats = { "human", "easy" },
        goal = "Hold all three beacons, or fell Garrick",
        briefing = {
          "Three nights ago the beacons of the border went dark. Captain Maren has come to light them, with all the "
            .. "Wardens that could be spared.",
          { text = "One stands in the ford, and one on each bank. Keep your people alive: those who live march on with "
            .. "you, and keep their rank.", hexes = "F4 D2 G7" },
        },
        epilogue = "The ford burns bright again. The Reivers' tracks lead north, under the trees, and the Wardens "
          .. "follow them.",
      },
      {
        id = "wood",
        name = "Blackthorn Wood",
        text = "The Reivers know every path. You do not.",
        settings = "battle=wood",
        seats = { "human", "easy" },
        goal = "Hold all three beacons, or fell Sorrel",
        briefing = {
          "Recruits have filled the gaps in your band. Sorrel waits in the wood with two bows, and the trees hide "
            .. "all that is behind them.",
          { text = "Three beacons stand in the clearings. Send your rider ahead to look, but never alone.",
            hexes = "F2 H5 F8" },
        },
        epilogue = "A captive gives up a name. Morvane put out the fires, so that nobody would see his host gather on "
          .. "the High Cairn.",
      },
      {
        id = "cairn",
        name = "The High Cairn",
        text = "Light the great fire, and the whole border will wake.",
        settings = "battle=cairn",
        seats = { "human", "bot" },
        goal = "Hold all five beacons, or fell Morvane",
        briefing = {
          "Morvane is a hero to his people, and no one of yours can stand against him. Turn him, and strike from "
            .. "behind.",
          { text = "The great fire is ringed by hills, and four more lie round it. If night falls first, whoever holds "
            .. "the most has won.", hexes = "G6 F2 D6 J6 H9" },
        },
        epilogue = "Fire answers fire, from hill to hill, all the way to the sea. The border is awake, and the Wardens "
          .. "can go home.",
      },
    },
  },
}
