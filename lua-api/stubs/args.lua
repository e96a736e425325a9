---@meta
-- The arguments of orders. Filters are data, so the core lists and samples legal orders without calling Lua.

--- An argument, as `hm.arg` makes it.
---@class hm.Arg

--- What every argument can have. Its functions get the game, the seat, and the arguments so far.
---@class hm.ArgSpec
---@field name? string by default, its type
---@field help? string
---@field if_none? string why the order is greyed, when no value here leads to a legal one
---@field optional? boolean only the last arguments can be
---@field values? fun(game: hm.Game, seat: hm.Seat, ...: any): any lists the candidates
---@field check? fun(game: hm.Game, seat: hm.Seat, ...: any): hm.Reason against one, which it gets last
---@field exact? boolean promises that `values` lists just those that `check` accepts. Listing then skips `check`, and
---  giving an order skips `values`, which is much faster where either has to search

--- A quick list, without repeats, of the values worth trying. It has every one that leads to a legal order, and may
--- have others that `check` or a filter refuses. Bots, and the search for whether an order is possible, take it in
--- place of `values`, and ask `check` about only those that they try. It is ignored once another package alters the
--- order, but has to allow for any formula that a mod may change. A repeated argument cannot have one.
---@alias hm.Shortlist fun(game: hm.Game, seat: hm.Seat, ...: any): any

--- A whole number; the name of a field of the `from` argument's hex or unit; or a function of the arguments so far.
---@alias hm.Bound integer|string|fun(game: hm.Game, seat: hm.Seat, ...: any): number

--- Whose it has to be.
---@alias hm.Owner "own"|"team"|"enemy"|"other"|0

--- A hex or a unit.
---@class hm.PlaceArgSpec: hm.ArgSpec
---@field owner? hm.Owner
---@field where? hm.Filter
---@field empty? boolean a hex on which no unit stands, as far as the seat knows: `apply` may find a hidden one there
---@field from? string the earlier argument that distance counts from: by default the last hex or unit
---@field adjacent? boolean at distance 1; or touching, where either is a side or a corner
---@field min? hm.Bound the least distance: 1 by default
---@field max? hm.Bound the greatest distance
---@field shortlist? hm.Shortlist
---@field repeated? boolean the last argument takes one or more, as a list

--- A side or a corner.
---@class hm.SideArgSpec: hm.ArgSpec
---@field owner? hm.Owner
---@field where? hm.Filter
---@field empty? boolean no unit stands on it
---@field adjacent? boolean it touches an earlier argument
---@field from? string which one: by default the last place or unit
---@field shortlist? hm.Shortlist
---@field repeated? boolean

--- A list of hexes, each next to the one before. The filters apply to every step. A hex may come twice, so walk the
--- list with `ipairs`.
---@class hm.PathArgSpec: hm.ArgSpec
---@field owner? hm.Owner
---@field where? hm.Filter
---@field empty? boolean
---@field from? string the earlier argument that it starts from: by default the last hex or unit
---@field min? hm.Bound the fewest steps: 1 by default
---@field max? hm.Bound the most steps

--- A whole number.
---@class hm.NumberArgSpec: hm.ArgSpec
---@field min? hm.Bound 0 by default
---@field max? hm.Bound
---@field from? string the earlier argument whose fields `min` and `max` name
---@field default? integer makes it optional
---@field shortlist? hm.Shortlist
---@field repeated? boolean

--- One of some words.
---@class hm.ChoiceArgSpec: hm.ArgSpec
---@field choices? string[]|hm.Registry by default, the pile's
---@field pile? string it is a card that has to be in this pile: the seat's own, or else the game's
---@field default? string makes it optional
---@field directions? boolean the words are steps from the hex or unit just before, a digit each, such as "23". The
---  window writes them on the hexes that they lead to, and a click gives the first that leads there
---@field shortlist? hm.Shortlist
---@field repeated? boolean

--- So many of each of up to 64 choices.
---@class hm.BundleArgSpec: hm.ArgSpec
---@field choices? string[]|hm.Registry by default, the pile's
---@field pile? string the cards have to be in this pile: the seat's own, or else the game's
---@field min? integer|fun(game: hm.Game, seat: hm.Seat, ...: any): number the fewest in all: 1 by default
---@field max? integer|fun(game: hm.Game, seat: hm.Seat, ...: any): number the most in all; needed without a `pile`

--- A seat.
---@class hm.PlayerArgSpec: hm.ArgSpec
---@field owner? hm.Owner
---@field where? hm.Filter
---@field shortlist? hm.Shortlist
---@field repeated? boolean

--- `hm.arg`: the types of argument.
---@class hm.Args
local arg = {}

--- A hex, written "C3".
---@param spec? hm.PlaceArgSpec
---@return hm.Arg
function arg.hex(spec) end

--- A side, written "C3-C4", or as a hex and a bearing: "C3-S".
---@param spec? hm.SideArgSpec
---@return hm.Arg
function arg.side(spec) end

--- A corner, written as a hex and a bearing, "C3/SE", or as its hexes: "C3/C4/D3".
---@param spec? hm.SideArgSpec
---@return hm.Arg
function arg.corner(spec) end

--- A path, written as its hexes. It comes last, and players plot it by dragging or clicking.
---@param spec? hm.PathArgSpec
---@return hm.Arg
function arg.path(spec) end

--- A unit, written as its name, with `_` for a space ("Scout.2" is a player's second of that name, and "Scout@3"
--- is player 3's); or, where units have no names, as its hex ("C3.2" is the second there).
---@param spec? hm.PlaceArgSpec
---@return hm.Arg
function arg.unit(spec) end

--- A whole number.
---@param spec? hm.NumberArgSpec
---@return hm.Arg
function arg.number(spec) end

--- One of some words, which the script gets as text.
---@param spec hm.ChoiceArgSpec
---@return hm.Arg
function arg.choice(spec) end

--- So many of each, written "wood:2,ore" or "nothing", which the script gets as an hm.Bundle.
---@param spec hm.BundleArgSpec
---@return hm.Arg
function arg.bundle(spec) end

--- A player, written as their seat or name.
---@param spec? hm.PlayerArgSpec
---@return hm.Arg
function arg.player(spec) end
