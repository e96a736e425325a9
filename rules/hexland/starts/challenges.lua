local economy = require "economy"
local position = require "starts.scene"
local spots = require "spots"

local CALM = { storm_every = 0 }

--- Shares all of the seat's money among attacks on the player's defence spots, if it has an outpost.
---@param game hm.Game
---@param seat hm.Seat
---@return string?
local function onslaught(game, seat)
  local from, towers = spots.ready_outposts(game, seat)[1], spots.defences(game, 1)
  if not from then return nil end
  local points = economy.budget(game, seat) // #towers - game.settings.attack_cost
  return table.concat(hm.list.map(towers, function(hex)
    return ("target %s; attack %s %s %d"):format(game:hex_name(hex), game:hex_name(from), game:hex_name(hex), points)
  end), "; ")
end

---@param game hm.Game
---@return string
local function outposts_everywhere(game)
  local open = game:hexes { owner = hm.NOBODY }
  return table.concat(hm.list.map(open, function(hex) return "outpost " .. game:hex_name(hex) end), "; ")
end

---@type hm.Challenge[]
return {
  {
    id = "short-range",
    name = "Short range",
    text = "Your rival has no money, and you have none to waste. An attack loses 1 point for each hex of distance.",
    settings = CALM,
    position = position {
      round = 4,
      { faab = 16, towers = "C1=2", outposts = "A4 E3 H3" },
      { faab = 0, towers = "C5=3 G5=5", outposts = "E4" },
    },
    turns = 1,
    solution = { "target C5; target G5; attack A4 C5 5; attack H3 G5 7" },
  },
  {
    id = "one-must-stand",
    name = "One must stand",
    text = "Your rival is about to send 14 points at each of your towers, from the outpost nearest to it.",
    settings = CALM,
    position = position {
      round = 4,
      { faab = 6, towers = "B2=6 E1=5 H1=5", outposts = "D4" },
      { faab = 48, towers = "E6=8", outposts = "C4 G4" },
    },
    seats = { "human", { "target B2; target E1; target H1; attack C4 B2 14; attack C4 E1 14; attack G4 H1 14" } },
    goal = "Survive the round",
    done = function(game, seat) return game.turn > 4 and not game.players.out[seat] end,
    turns = 1,
    solution = { "defend E1 6" },
  },
  {
    id = "compound-interest",
    name = "Compound interest",
    text = "Your rival adds 3 defence every round. What you keep doubles, so buy nothing before you have to.",
    settings = CALM,
    position = position { round = 1, { faab = 8, towers = "C2=1" }, { faab = 3, towers = "F5=25" } },
    seats = { "human", { "defend F5 3", "defend F5 3", "defend F5 3" } },
    turns = 3,
    solution = { "", "outpost F4", "target F5; attack F4 F5 35" },
  },
  {
    id = "raid",
    name = "The raid",
    text = "The storm lets you raid one rival. Both are saving, but next round Player 2 will spend it all on defence.",
    settings = CALM,
    position = position {
      round = 3,
      storm = 2,
      { faab = 6, towers = "D2=1" },
      { faab = 24, towers = "G5=5" },
      { faab = 40, towers = "B5=5" },
    },
    seats = { "human", function(game, seat)
      return game.turn == 4 and "defend G5 " .. economy.budget(game, seat) or nil
    end, {} },
    goal = "Knock out Player 2",
    done = function(game) return game.players.out[2] end,
    turns = 2,
    solution = { "raid 2; outpost G4", "target G5; attack G4 G5 33" },
  },
  {
    id = "blockade",
    name = "Blockade",
    text = "Your rival never defends, but each round bids 2 for an outpost on every open hex. Just one would finish "
      .. "you. A tied bid costs nothing.",
    settings = CALM,
    position = position {
      round = 3,
      grid = [[
        - - - - -
        - . . . -
        - . . . -
        - - . - -
      ]],
      { faab = 6, towers = "C2=2", outposts = "B2" },
      { faab = 3, bank = 100, towers = "C4=13 D3=12" },
    },
    seats = { "human", function(game, seat) return onslaught(game, seat) or outposts_everywhere(game) end },
    turns = 3,
    solution = {
      "outpost B3; outpost C3; outpost D2",
      "outpost B3; outpost C3; outpost D2",
      "target C4; target D3; attack B2 C4 15; attack B2 D3 14",
    },
  },
  {
    id = "let-them-fight",
    name = "Let them fight",
    text = "This round Player 2 sends 10 points at each of Player 3's towers. Next round Player 2 adds 3 defence, and "
      .. "Player 3 attacks you.",
    settings = CALM,
    position = position {
      round = 4,
      { faab = 27, towers = "D1=3", outposts = "B3" },
      { faab = 24, towers = "H6=17", outposts = "E5" },
      { faab = 3, bank = 200, towers = "B5=10 C6=11", outposts = "D4" },
    },
    seats = {
      "human",
      { "target B5; target C6; attack E5 B5 10; attack E5 C6 10", "defend H6 3" },
      function(game, seat) return game.turn == 5 and onslaught(game, seat) or nil end,
    },
    turns = 2,
    solution = { "target B5; target C6; attack B3 B5 5; attack B3 C6 6; outpost H5", "target H6; attack H5 H6 21" },
  },
}
