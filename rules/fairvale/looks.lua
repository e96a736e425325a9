-- How it all appears.
local rules = hm.rules
local vale = require "vale"
local goods, favours = hm.registries.goods, hm.registries.favours

local HOUSES = { "Heron", "Fox", "Otter", "Finch" }

local function art(name) return "art/" .. name .. ".svg" end

rules.style { grid = "#4a3b2a55", seat_colours = { "#2563c9", "#e0591b", "#12897c", "#c02a7a" },
  standing_label = "Worth", turn_label = "Season" }

rules.look("seat_name", function(game, seat) return game:player_name(seat) or HOUSES[seat] end)
rules.look("standing", function(game, seat) return hm.formulas.worth(game, seat) end)
rules.look("corner", function(game, corner)
  return game.corners.owner[corner] ~= hm.NOBODY and { shape = "building", icon = art "post" } or nil
end)

rules.look("cell", function(game, hex)
  local land, good, season = game.cells.land[hex], game.cells.good[hex], vale.season_of(game, hex)
  local is_now = vale.in_season(game, hex) or game.phase == "found"
  if land == "lake" then return { fill = "#4f93bd", water = true, art = art "lake" } end
  if land == "town" then
    return { fill = "#f3e2b8", art = art(is_now and "fair" or "town"),
      icon = { art("craves-" .. good), art("in-" .. season) } }
  end
  return { fill = goods.by_id[good].fill, art = art(is_now and "ripe" or "fallow"),
    icon = { art("field-" .. good), art("in-" .. season) } }
end)

--- A mark on each fair at which the viewer can sell, with what it would pay.
local function open_fairs(game)
  local seat = game.phase == "trade" and game.active == game.own_seat and game.active
  local towns = seat and game:hexes { reached = { seat = seat, value = true }, sold = false } or {}
  return hm.list.map(towns, function(town)
    local _, coins = hm.formulas.sale(game, seat, town)
    return coins > 0 and vale.in_season(game, town) and { at = town, label = "+" .. coins }
  end)
end
rules.look("marks", function(game, order) return not order and open_fairs(game) or nil end)

rules.look("card", function(_, card)
  if favours.has(card) then return { icon = art(card), fill = "#3f5873", help = favours.by_id[card].text } end
  return { icon = art(card), fill = goods.by_id[card].fill, help = "Sell it, offer it, or build with it" }
end)

rules.look("option", function(_, order)
  local icon = order.good or order.three or order.favour
  return { icon = icon and art(icon) }
end)

rules.look("tooltip", function(game, hex)
  local land, good, season = game.cells.land[hex], game.cells.good[hex], vale.season_of(game, hex)
  if land == "town" then return { "Town", ("Its fair is in %s. It craves %s"):format(season, good) } end
  return land == "field" and { goods.by_id[good].field, ("2 %s a post, in %s"):format(good, season) } or "Water"
end)

rules.look("panels", function(game)
  local held, steps, own = { { "" } }, {}, game.own_seat
  for good in goods.ids() do table.insert(held[1], { icon = art(good), help = goods.by_id[good].name }) end
  for seat in game:seats() do
    local name, counts = { text = game:seat_name(seat), seat = seat }, game.players.goods[seat]:counts()
    held[#held + 1] = hm.list.join({ name }, hm.list.map(goods.ids(), function(good) return counts[good] or "" end))
  end
  for index, id in ipairs(vale.SEASONS) do steps[index] = { text = id:gsub("^.", string.upper), icon = art(id) } end
  return {
    { rows = { { table = held }, own and { text = "Your coins", icon = art "coin", value = game.players.coins[own] },
      own and { text = "Your next post", value = hm.formulas.post_price(game, own) .. " alike" } } },
    { title = ("Season %d of %d"):format(game.turn, game.settings.turn_limit),
      rows = { { track = steps, step = (game.turn - 1) % 3 + 1 } } },
    { title = "A fair pays", rows = { { table = { { "Kinds", 1, 2, 3, 4, 5 }, { "Coins", 1, 3, 6, 10, 15 } } } } },
  }
end)

rules.order.change("accept", { preview = function(game, seat)
  local rows, offer = {}, game.subject
  for _, part in ipairs { { offer.give, "You get %d %s" }, { offer.want, "You give %d %s" } } do
    for good in goods.ids() do
      local count, held = part[1][good], game.players.goods[seat]:count(good)
      rows[#rows + 1] = count and { text = part[2]:format(count, good), icon = art(good), value = "have " .. held }
    end
  end
  return rows
end })

rules.look("warnings", function(game)
  return hm.list.map(hm.list.first(open_fairs(game), 1), function(fair)
    return tonumber(fair.label) >= 10 and { text = "You can still sell", at = fair.at }
  end)
end)

rules.look("event", function(game, event)
  if event.kind == "deal" then return { sound = "capture", title = game.active == game.viewer and "A deal" or "" } end
  if event.kind == "no_deal" and event.seat == game.viewer then return { sound = "loss", title = "No deal" } end
  if event.kind == "harvest" and game.turn == game.settings.turn_limit then
    return { title = "The last season", icon = art(game.vars.season), sound = "bell" }
  end
end)
