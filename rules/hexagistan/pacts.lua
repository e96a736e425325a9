-- Pacts: one to a nation in a game, secret until it is broken.
local rules = hm.rules
local report = require "report"

rules.player_field "pact" {
  type = "seat",
  help = "The partner in its pact",
  visible = function(game, viewer, seat)
    return viewer == seat or viewer ~= hm.NOBODY and game.players.pact[seat] == viewer
  end,
}
rules.player_field "signed" { default = false, visible = "owner", help = "It has had its one pact" }

-- An offer to a nation that has signed with another is accepted, since a refusal would give that secret away.
rules.order "pact" {
  label = "Offer pact",
  help = "Offer a secret pact. It is signed if they offer you one in the same turn",
  precheck = function(game, seat)
    if game.players.out[seat] then return "a province cannot sign a pact: order 'join' to bring it back" end
    if game.players.signed[seat] then return "you have signed a pact already, and a nation signs only one in a game" end
    if game:count_orders("pact", seat) > 0 then return "only one offer of a pact a turn: take the other back first" end
  end,
  args = {
    hm.arg.player {
      name = "nation",
      check = function(game, seat, other)
        if other == seat then return "a pact needs another nation: " .. game:seat_name(seat) .. " is your own" end
        if game.players.out[other] then return game:seat_name(other) .. " is out of the game" end
      end,
    },
  },
}

rules.on("position", "pacts", function(game)
  for seat in game:all_seats { pact = { min = 1 } } do game.players.signed[seat] = true end
end)

local pacts = {}

--- Signs those that both sides have offered.
---@param game hm.Game
function pacts.sign(game)
  if game:count_orders("pact") == 0 then return end
  local players, offers, offered = game.players, game:orders("pact"), {}
  for _, offer in ipairs(offers) do offered[offer.seat] = not players.out[offer.seat] and offer.nation end
  for _, offer in ipairs(offers) do
    local seat, other = offer.seat, offer.nation
    if offered[seat] and offered[other] == seat then
      players.pact[seat], players.signed[seat] = other, true
      if seat < other then report.signed(game, seat, other) end
    else
      report.unanswered(game, seat, other)
    end
  end
end

--- For each nation with a pact and a move, the land that its partner owns.
---@param game hm.Game
---@return table<hm.Seat, hm.List>
function pacts.promised_land(game)
  local promised, pact = {}, game.players.pact
  for seat = 1, game.seat_count do
    local partner = pact[seat]
    if partner ~= hm.NOBODY and game:count_orders("move", seat) > 0 then
      promised[seat] = game:hexes { owner = partner }
    end
  end
  return promised
end

---@param hexes hm.List in reading order
---@param hex hm.Hex
---@return boolean
local function is_among(hexes, hex)
  local first, last = 1, #hexes
  while first < last do
    local middle = (first + last) // 2
    if hexes[middle] < hex then first = middle + 1 else last = middle end
  end
  return hexes[first] == hex
end

---@param game hm.Game
---@param seat hm.Seat
---@return hm.Seat? partner
local function dissolve(game, seat)
  local pact = game.players.pact
  local partner = pact[seat]
  if partner == hm.NOBODY then return nil end
  pact[seat] = hm.NOBODY
  if pact[partner] == seat then pact[partner] = hm.NOBODY end
  return partner
end

--- For a nation that began the turn with a pact: breaks it, if its partner owned the hex then.
---@param game hm.Game
---@param turn hexagistan.Turn
---@param seat hm.Seat
---@param hex hm.Hex
function pacts.trespass(game, turn, seat, hex)
  local partner = is_among(turn.promised[seat], hex) and dissolve(game, seat)
  if partner then report.broken(game, seat, partner, hex) end
end

--- Ends the pact of a nation that is out. It stays a secret.
---@param game hm.Game
---@param seat hm.Seat
function pacts.lapse(game, seat)
  local partner = dissolve(game, seat)
  if partner then report.lapsed(game, seat, partner) end
end

return pacts
