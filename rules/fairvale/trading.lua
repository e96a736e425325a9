-- Offers between the houses, and barter for those who find no taker.
local rules, goods, cards = hm.rules, hm.registries.goods, hm.text.cards

local BARTER = 3

rules.setting "offers" { default = 2, min = 0, max = 5, help = "How many offers a house may make in a go" }
rules.game_field "offers" { help = "Those made in this go" }
rules.game_field "last_give" { type = "pile", choices = goods, label = "" }
rules.game_field "last_want" { type = "pile", choices = goods, label = "" }

--- Those who could pay, the poorest first, and else in the order of play.
local function takers(game, seat, want)
  local able = hm.list.filter(game:enemies(seat), function(other) return game.players.goods[other]:has(want) end)
  return hm.list.sort_by(able, function(other) return hm.formulas.worth(game, other) * 8 + (other - seat) % 8 end)
end

local function against_terms(game, seat, give, want)
  local is_repeat = true
  for good in goods.ids() do
    if give[good] and want[good] then return good .. " is on both sides" end
    is_repeat = is_repeat and (give[good] or 0) == game.vars.last_give:count(good)
      and (want[good] or 0) == game.vars.last_want:count(good)
  end
  return is_repeat and "you have just made that offer"
    or not takers(game, seat, want)[1] and "nobody has " .. cards(want)
end

--- Hands the offer to whoever comes after the seat that has declined it, or to the first.
local function ask_next(game, offer, declined)
  for seat in takers(game, offer.from, offer.want) do
    if not declined then return game:ask(seat, "answer", offer) end
    if seat == declined then declined = nil end
  end
  game:emit { kind = "no_deal", seat = offer.from, text = "Nobody takes the offer" }
end

rules.order "offer" {
  phase = "trade", public = true, narrated = true, help = "Offer a swap to the other houses, the poorest first",
  precheck = function(game) return game.vars.offers >= game.settings.offers and "you have no offers left" end,
  args = { hm.arg.bundle { name = "give", pile = "goods", max = 3 },
    hm.arg.bundle { name = "get", choices = goods, max = 2 } },
  check = against_terms,
  apply = function(game, seat, give, want)
    game.vars.offers, game.vars.last_give, game.vars.last_want = game.vars.offers + 1, give, want
    if game.logging then
      game:emit { seat = seat, text = ("%s offers %s for %s"):format(game:seat_name(seat), cards(give), cards(want)) }
    end
    ask_next(game, { from = seat, give = give, want = want })
  end,
}

local function decline(game, seat) ask_next(game, game.subject, seat) end

rules.phase "answer" { mode = "decision", subject = { "from", "give", "want" }, label = "An offer", timeout = decline,
  prompt = function(game)
    local offer = game.subject
    return ("%s offers you %s for %s"):format(game:seat_name(offer.from), cards(offer.give), cards(offer.want))
  end }

rules.order "decline" { phase = "answer", public = true, narrated = true, apply = decline }
rules.order "accept" { phase = "answer", public = true, narrated = true, apply = function(game, seat)
  local offer, hands = game.subject, game.players.goods
  hands[offer.from]:move(hands[seat], offer.give)
  hands[seat]:move(hands[offer.from], offer.want)
  game:emit { kind = "deal", seat = seat, text = game:seat_name(seat) .. " accepts" }
end }

rules.order "barter" {
  phase = "trade", public = true, help = "Give up three goods that are alike, for one of any kind",
  args = { hm.arg.choice { name = "three", pile = "goods", check = function(game, seat, good)
    return game.players.goods[seat]:count(good) < BARTER and "barter takes three alike"
  end }, hm.arg.choice { name = "good", choices = goods, help = "which one you get for the three",
    check = function(_, _, give, get) return give == get and "that is what you give" end } },
  apply = function(game, seat, give, get)
    game.players.goods[seat]:remove { [give] = BARTER }
    game.players.goods[seat]:add(get)
  end,
}
