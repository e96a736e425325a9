---@meta
-- Piles: decks, hands, bags and queues. A game field or a player field of the type "pile" holds one, and starts empty.

--- One of the pile's `choices`; or, if it has none, any whole number, such as a hex, a unit or a seat.
---@alias hm.Card string|integer

--- So many of each: `{ wood = 2, ore = 1 }`. One that the engine gives leaves out the cards of which it has none.
---@alias hm.Bundle table<string, integer>

--- One card, a list, a bundle, or all that another pile has.
---@alias hm.Cards hm.Card|hm.Card[]|hm.Bundle|hm.Pile

--- An ordered list of cards, such as `game.vars.deck` or `game.players.hand[seat]`. `#pile` is its size, which
--- everybody knows, and `pile[1]` peeks at the top card. Assigning hm.Cards to the field replaces its cards. In a view,
--- a card that the field's `visible` hides reads as nil, and is counted only in the size. An order that looks into a
--- pile which its seat cannot see cannot be undone.
---@class hm.Pile: { [integer]: any }
---@operator len: integer
local pile = {}

--- How many of that card it has; without one, its size.
---@param card? hm.Card
---@return integer
function pile:count(card) end

--- How many it has of each.
---@return hm.Bundle
function pile:counts() end

--- A new list of its cards, from the top. A card may come twice, so walk it with `ipairs`.
---@return any[]
function pile:cards() end

--- Whether it has all of them.
---@param cards hm.Cards
---@return boolean
function pile:has(cards) end

--- Puts cards in. A pile holds up to 4,096.
---@param cards hm.Cards
---@param place? integer where the first goes: 1 is the top. By default they go to the bottom, as in a queue
function pile:add(cards, place) end

--- Takes out the topmost of each. It is an error if one is missing.
---@param cards hm.Cards
function pile:remove(cards) end

--- Takes cards out, and puts them at the bottom of another pile.
---@param to hm.Pile
---@param cards? hm.Cards by default, all
function pile:move(to, cards) end

--- Takes out the top card, and gives it; or nil if there is none.
---@return any
function pile:draw() end

--- Moves cards from the top to the bottom of another pile, as far as there are any, and lists them.
---@param to hm.Pile
---@param count? integer 1 by default
---@return any[]
function pile:deal(to, count) end

--- Puts the cards in an order that the game's dice choose. Effects only.
function pile:shuffle() end
