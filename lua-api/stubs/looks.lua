---@meta
-- How a game looks and reads. Every look is a function of one viewer's game, and only reads it.

--- An SVG or PNG file of a package. In an SVG, `currentColor` is the seat's colour, or, on a counter, token or ship,
--- the ink that reads best on that.
---@alias hm.Icon string

--- An icon that is turned about its centre: `{ "art/arrow.svg", rotate = 120 }`.
---@class hm.TurnedIcon
---@field [1] hm.Icon
---@field mirror? boolean from left to right, before it is rotated
---@field rotate? number clockwise, in degrees

--- One turned icon, or a list of which any may be turned.
---@alias hm.TurnedIcons hm.TurnedIcon|(hm.Icon|hm.TurnedIcon)[]

--- What `rules.style` takes.
---@class hm.Style
---@field seat_colours? hm.Colour[]
---@field own_colour? hm.Colour the viewer's own seat always wears it
---@field standing_label? string what a seat's standing counts
---@field turn_label? string what headings call a turn, if not "Turn"
---@field grid? hm.Colour joins the hexes into one map, ruled in this colour; without it they are separate tiles
---@field borders? boolean draws a line round each seat's land
---@field edges? { top?: hm.Seat, bottom?: hm.Seat, left?: hm.Seat, right?: hm.Seat } colours the board's edges

--- A hex's look. Whatever is left out keeps its default.
---@class hm.CellLook
---@field fill? hm.Colour the ground
---@field art? hm.Icon|hm.TurnedIcon covers the ground: a square as wide as the hex from corner to corner, cut to the
---  hex's shape
---@field water? boolean a coast is drawn where it meets a hex that is not
---@field seat? hm.Seat whose colour it wears: by default its owner's
---@field tint? number how strongly it wears that, from 0 to 1
---@field rim? hm.Seat whose colour edges it
---@field icon? hm.Icon|hm.Icon[]|hm.TurnedIcons up to three, one over the other; small, in a corner, while a unit
---  stands there
---@field label? string|number large, in the middle
---@field badge? string|number small, in a corner, and never hidden by units
---@field name? string a place name, along the bottom
---@field links? hm.Hex[] neighbours that a band runs to, such as a walkway; each hex draws its own half
---@field link_colour? hm.Colour by default the seat's

--- "hex" is a tile that fills its hex. "figure" is the bare icon. So is "building", which is larger, and lies under the
--- other units in its hex.
---@alias hm.Shape "counter"|"token"|"ship"|"hex"|"figure"|"building"

--- A unit's look.
---@class hm.UnitLook
---@field shape? hm.Shape "counter" by default
---@field seat? hm.Seat
---@field fill? hm.Colour in place of the seat's colour
---@field icon? hm.Icon|hm.Icon[]|hm.TurnedIcons up to three, one over the other
---@field title? string|number small print along the top, such as a name or a size
---@field label? string|number under the icon, such as "4-6"; or alone in the middle
---@field badge? string|number small, in a corner
---@field health? [integer, integer] what is left, and of how much: a bar, shown once it is damaged
---@field pips? [integer, integer] how many places are taken, and of how many: dots, such as for passengers
---@field base? hm.Colour a disk beneath it
---@field markers? string[] up to three, down its side: each an icon, or a letter or two
---@field spent? boolean drawn faded

--- A side's look. `true` is the usual colour.
---@class hm.SideLook
---@field river? hm.Colour|boolean winds along the edge
---@field road? hm.Colour|boolean curves from centre to centre, and bridges a river
---@field line? hm.Colour|boolean dashes along the edge, such as a frontier
---@field band? hm.Colour|boolean a solid piece along the edge, such as a wall, or a road from corner to corner. A side
---  that has an owner shows one unless it shows something else
---@field seat? hm.Seat whose colour the road, line and band wear, in place of their own: by default its owner's
---@field sign? hm.Sign

--- A small disk by a side, such as a harbour's. On a coast it stands in the water, with a pier to each corner.
---@class hm.Sign
---@field icon? hm.Icon
---@field label? string|number a few letters
---@field fill? hm.Colour

--- Something drawn over the board for the moment.
---@class hm.Mark
---@field at hm.Hex|hm.Hex[] in a game with [places](places.md), sides and corners too
---@field fill? hm.Colour laid over the hexes: give it some transparency, as in "#ff000040"
---@field hatch? hm.Colour stripes across them
---@field outline? hm.Colour a line round them, taken as one region
---@field label? string|number on each, above any units
---@field from? hm.Hex an arrow from there to each

--- One of the engine's sounds, or a WAV file of the package, such as "sounds/horn.wav".
---@alias hm.Sound "none"|"order"|"move"|"roll"|"coins"|"build"|"battle"|"capture"|"loss"|"bell"|"storm"|"fall"
---| "defeat"
---| "victory"
---| string

--- How the window shows and sounds an event. Whatever is left out keeps its default.
---@class hm.EventLook
---@field sound? hm.Sound by default the engine's sound that is named as the event's kind is, if there is one
---@field title? string gives it a banner, as "out" and "result" have by default; "" gives it none
---@field text? string under the title: by default the event's
---@field icon? hm.Icon beside the title

--- An oversight, of which a player hears once before their go ends.
---@class hm.Warning
---@field text string a short sentence
---@field at? hm.Hex|hm.Hex[] lit while it shows

--- An order as far as it has been put together: its arguments so far, by name, as in `game:orders()`.
---@class hm.OrderInHand: { [string]: any }
---@field name string
---@field seat hm.Seat

--- An entry of an order menu. One that is not legal is greyed, and gives the reason from the order's checks.
---@class hm.Option
---@field text? string in place of the usual label
---@field value? string|number set to the right, such as a cost
---@field icon? hm.Icon
---@field help? string shown on hover

--- A piece of text with its trimmings: a row, a table's cell, a step of a track or a node of a tree.
---@class hm.Item: hm.Option
---@field seat? hm.Seat whose colour marks it
---@field fill? hm.Colour behind it
---@field bold? boolean
---@field italic? boolean
---@field current? boolean highlighted
---@field order? string given when it is clicked, if that is legal: "learn sprint"; the start of one is taken in hand
---@field cell? hm.CellLook a sample, in place of an icon
---@field unit? hm.UnitLook the same
---@field side? hm.SideLook the same

--- A node of a tree, which grows from left to right.
---@class hm.TreeNode: hm.Item
---@field id? string
---@field after? string the `id` of an earlier node that it grows from
---@field state? "done"|"open"|"locked" "open" by default

--- A row of a panel, chart, preview or legend. Its text is wrapped. It may have one of `title`, `bar`, `dice`, `track`,
--- `table` and `tree`.
---@class hm.RowSpec: hm.Item
---@field title? string makes it a heading
---@field bar? [integer, integer] how much, and of how much
---@field dice? integer[] their faces
---@field track? (string|number|hm.Item)[] steps in a line, of which number `step` is the present one
---@field step? integer
---@field table? (string|number|hm.Item)[][] rows of cells; the first is the heading
---@field row? integer the table's row to highlight, where the heading is 1
---@field column? integer the same for a column; with both, the cell where they cross stands out
---@field tree? hm.TreeNode[]

---@alias hm.Row string|hm.RowSpec

--- A box beside the board.
---@class hm.Panel
---@field title? string
---@field rows? hm.Row[]

--- A sheet that opens from a button.
---@class hm.ChartSpec
---@field rows hm.Row[]|fun(game: hm.Game): hm.Row[]? while a function gives none, there is no button
---@field label? string
---@field help? string
---@field opens? boolean by itself as a game begins, as a briefing does

---@class hm.ChartRegistry: hm.Registry
---@overload fun(id: string, spec?: hm.ChartSpec): fun(spec: hm.ChartSpec)

--- The looks:
---
--- - `cell(game, hex)`, `unit(game, unit)`, `side(game, side)`: an hm.CellLook, hm.UnitLook or hm.SideLook.
--- - `corner(game, corner)`: the hm.UnitLook of what is built there. One with no seat, fill, icon or label is not
---   drawn.
--- - `marks(game, order, hex, unit)`: a list of hm.Mark, given the hm.OrderInHand and the hex and unit under the
---   pointer. Each may be nil. While a click could be the start of several orders, it is asked about each.
--- - `option(game, order)`: the hm.Option that leads to that hm.OrderInHand, whose last argument is the one on offer.
---   One without arguments is the order's own button.
--- - `card(game, card, pile)`: an hm.Item with the card's `text`, `icon`, `fill`, `help` and, in a corner, `value`.
--- - `tooltip(game, hex)`: text, or a list of lines. `corner_tooltip(game, corner)` and `side_tooltip(game, side)`
---   are the same for [places](places.md).
--- - `panels(game)`: a list of hm.Panel.
--- - `legend(game)`: a list of hm.Row that explains the map, in pictures and in the window.
--- - `warnings(game, seat, order)`: a list of up to 8 hm.Warning, the gravest first. If the go is about to end by
---   itself, `order` is the hm.OrderInHand that would end it, and has not been given yet.
--- - `event(game, event)`: the hm.EventLook of an hm.Event that has reached the viewer. The game is as it was after it.
--- - `standing(game, seat)`: the number on a seat's tab, and in the graph at the end.
--- - `seat_name(game, seat)`: what a seat is called; by default, its player's name or "Player 2".
---@class hm.LookRegistry: hm.Registry
---@overload fun(id: hm.LookId, look: fun(game: hm.Game, ...: any): any)

---@alias hm.LookId "cell"|"unit"|"side"|"corner"|"marks"|"option"|"card"|"tooltip"|"panels"|"legend"|"warnings"
---| "corner_tooltip"
---| "side_tooltip"
---| "event"
---| "standing"
---| "seat_name"
