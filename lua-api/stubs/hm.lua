---@meta
-- The global `hm`, and the types that the rest of the API is written in.

--- A hex is a whole number from 0, in reading order. Its name, such as "C3", is only for people.
---@alias hm.Hex integer
--- An edge of a hex: see `game:side` and `game:sides`.
---@alias hm.Side integer
--- Where sides meet: see `game:corners`.
---@alias hm.Corner integer
--- A hex, or in a game with [places](places.md) also a side or a corner. No two share a number.
---@alias hm.Place integer
--- A unit is a whole number that is never used again. Sorting units puts them in order of creation.
---@alias hm.Unit integer
--- Seats count from 1. As an owner, 0 (`hm.NOBODY`) is nobody.
---@alias hm.Seat integer
--- "#rgb", "#rrggbb" or "#rrggbbaa".
---@alias hm.Colour string
--- Fields and what each has to be: a value, a list of values, or `{ min = 1, max = 5 }`.
---@alias hm.Filter table<string, any>
--- Text that says why not, in the player's words; or nothing if all is well.
---@alias hm.Reason string|false|nil

--- A plain list of hexes, units or seats, which a loop can also walk directly: `for hex in game:hexes() do`.
---@class hm.List
---@field [integer] integer
---@overload fun(): integer

--- What a package's mod.lua returns.
---@class hm.Manifest
---@field id string
---@field name? string for people
---@field version string such as "1.2.0"
---@field api integer the version of this API that the package is written for: 1
---@field kind "ruleset"|"mod"
---@field summary? string a sentence for the menu
---@field rulesets? string[] what a mod is for; without it, any ruleset
---@field depends? string[] mods that are loaded with it, and before it, such as "other >= 1.2"
---@field after? string[] mods that it loads after, and may override, if they are there
---@field conflicts? string[] mods that it cannot be used with
---@field author? string
---@field license? string
---@field homepage? string

--- The engine, as every package sees it.
---@class hm.Engine
---@field NOBODY 0 the owner of what nobody owns
---@field OWN "own" for an argument's `owner`: the ordering seat's
---@field TEAM "team" for an argument's `owner`: the seat's or an ally's
---@field ENEMY "enemy" for an argument's `owner`: somebody's who is not an ally
---@field OTHER "other" for an argument's `owner`: an enemy's or nobody's
---@field TOP integer a board's first row; join edges with `|`
---@field BOTTOM integer a board's last row
---@field LEFT integer a board's first column
---@field RIGHT integer a board's last column
---@field NONE any in `change`, removes a key
---@field rules hm.Rules declares the game
---@field arg hm.Args makes an order's arguments
---@field board hm.Boards makes boards
---@field list hm.Lists filters, sorts and searches lists
---@field text hm.Texts words a count or a series
---@field formulas table<string, function> every formula, as the mods have left it
---@field registries table<string, hm.Registry> the registries that packages have made, by name
hm = {}

--- A board's shape, for `game:use_board`.
---@class hm.Board
---@field cols integer
---@field rows integer
---@field layout? hm.Layout
---@field round? boolean cut to the largest hexagon that fits
---@field wrap? hm.Wrap

--- Which edges are joined: "across" joins the left to the right, and "down" the top to the bottom. Neighbours,
--- distances, lines and paths then go the shortest way. The columns or rows that are staggered have to be even in
--- number to wrap. "endless" is "both", with only the part that is in use shown: see `hm.board.endless`.
---@alias hm.Wrap "none"|"across"|"down"|"both"|"endless"

--- "columns", the standard, has flat tops, with columns B, D, F... half a hex lower. "rows" has pointy tops, with
--- rows 2, 4, 6... half a hex to the right. The "even_" ones shift the other columns or rows.
---@alias hm.Layout "columns"|"even_columns"|"rows"|"even_rows"|"rhombus"

--- `hm.board`: the shapes of boards.
---@class hm.Boards
local board = {}

--- The standard board.
---@param cols integer
---@param rows integer
---@param layout? hm.Layout
---@return hm.Board
function board.rectangle(cols, rows, layout) end

--- Pointy-topped, with each row half a hex to the right of the one above.
---@param cols integer
---@param rows? integer as many as `cols` if left out
---@return hm.Board
function board.rhombus(cols, rows) end

--- One large hexagon.
---@param side integer the hexes along each side
---@return hm.Board
function board.hexagon(side) end

--- A table with no edge, over which pieces may wander for ever. The view fits the hexes that have a unit, or a field
--- that is not at its default. Begin at `game:hex(game.cols // 2, game.rows // 2)`, which shows while there are none.
---@param span integer the furthest apart that two pieces can be
---@param layout? hm.Layout
---@return hm.Board
function board.endless(span, layout) end
