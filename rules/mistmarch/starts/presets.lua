---@type hm.Preset[]
return {
  { id = "open-ford", name = "Heron Ford", text = "A single battle of four a side, across a river." },
  { id = "open-wood", name = "Blackthorn Wood", text = "Five a side, among the trees.", settings = "battle=wood" },
  { id = "open-cairn", name = "The High Cairn", text = "Six a side, against veterans.", settings = "battle=cairn" },
}
