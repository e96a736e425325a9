-- How terrain, kinds of unit and cards appear until the rules declare a look of their own.
---@class hm.PlainLooks
local plain = {}

--- A choice wears the colour of a word that it has in its name, or else one of the spare ones.
local GROUNDS = {
  { words = "water sea ocean lake river", fill = "#4f8fc0", water = true },
  { words = "grass plain plains field meadow clear land", fill = "#b5c98a" },
  { words = "forest wood woods jungle", fill = "#4f7d4a" },
  { words = "hill hills rough", fill = "#b39563" },
  { words = "mountain mountains rock wall", fill = "#7d7a78" },
  { words = "desert sand beach", fill = "#e3d3a3" },
  { words = "swamp marsh", fill = "#6f8f7d" },
  { words = "snow ice", fill = "#e6eef2" },
}
local SPARE_FILLS = { "#cfc6ae", "#8fb8b0", "#c99a7a", "#a394bd", "#d6bf6b", "#c08fa0", "#8b9bb0", "#9aa86b" }

local terrain ---@type string?
local grounds = {} ---@type table<string, { fill: string, water: boolean? }>
local cards = {} ---@type table<string, table<string, { fill: string }>>
local icons = {} ---@type table<string, string>

---@param choice string
---@return { fill: string, water: boolean? }?
local function known_ground(choice)
  for word in choice:lower():gmatch("%a+") do
    for _, ground in ipairs(GROUNDS) do
      if (" " .. ground.words .. " "):find(" " .. word .. " ", 1, true) then return ground end
    end
  end
end

--- No two choices share a colour while there are others to be had.
---@param field hm.CompiledField
---@param spares integer how many spare colours to pass over
---@return table<string, { fill: string, water: boolean? }>
local function colour_choices(field, spares)
  local coloured, taken = {}, {}
  for _, choice in ipairs(field.choices) do
    local ground = known_ground(choice)
    if not ground or taken[ground.fill] then
      ground, spares = { fill = SPARE_FILLS[spares % #SPARE_FILLS + 1] }, spares + 1
    end
    coloured[choice], taken[ground.fill] = ground, true
  end
  return coloured
end

---@param _ hm.Game
---@param card string
---@param pile string
---@return hm.Item
function plain.card(_, card, pile)
  return { fill = cards[pile][card].fill }
end

--- The card look as the core calls it.
---@param look fun(game: hm.Game, card: string, pile: string): hm.Item?
---@return fun(game: hm.Game, names: string): hm.Item
function plain.card_by_names(look)
  return function(game, names)
    local pile, card = names:match("^(.*) (%S+)$")
    return look(game, card, pile) or plain.card(game, card, pile)
  end
end

---@param game hm.Game
---@param hex hm.Hex
---@return hm.CellLook
function plain.cell(game, hex)
  local ground = terrain and grounds[game.cells[terrain][hex]]
  return ground and { fill = ground.fill, water = ground.water } or {}
end

---@param game hm.Game
---@param unit hm.Unit
---@return hm.UnitLook
function plain.unit(game, unit)
  return { icon = next(icons) and icons[game.units.kind[unit]] }
end

--- Learns the final fields and kinds, and returns the looks that have something to show. A kind that is secret reads as
--- the first, so then no icon is shown.
---@param fields hm.CompiledField[]
---@param kinds hm.Record[]
---@return { cell: function?, unit: function? }
function plain.prepare(fields, kinds)
  for _, field in ipairs(fields) do
    local is_terrain = field.store == "cell_field" and field.choices and not field.per_seat
    if is_terrain and not terrain then terrain, grounds = field.name, colour_choices(field, 0) end
    if field.type_name == "pile" and field.choices then
      cards[field.name] = colour_choices(field, #field.choices[1])
    end
    if field.store == "unit_field" and field.name == "kind" and field.visibility == 0 then
      for _, kind in ipairs(kinds) do
        local icon = kind.entry.icon
        if type(icon) == "string" and (icon:find("%.svg$") or icon:find("%.png$")) then icons[kind.entry.id] = icon end
      end
    end
  end
  return { cell = terrain and plain.cell, unit = next(icons) and plain.unit }
end

return plain
