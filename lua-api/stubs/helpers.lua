---@meta
-- What rules do with lists and words, whatever the game. These can be called at any time.

--- `hm.list`: helpers for lists of any kind.
---@class hm.Lists
local list = {}

--- A new list of the items that pass. A loop can walk it directly if it could walk the old one.
---@param items any[]|hm.List
---@param test fun(item: any): any
---@return any
function list.filter(items, test) end

--- A new list of what the function gives for each item, without any nil or false. Walk it with `ipairs`.
---@param items any[]|hm.List
---@param change fun(item: any): any
---@return any[]
function list.map(items, change) end

--- A new list of the first so many items, or of all if there are fewer. A loop walks it as it does the old one.
---@param items any[]|hm.List
---@param count integer
---@return any
function list.first(items, count) end

--- A new list of the items of all these, one after the other. Walk it with `ipairs`.
---@param ... any[]|hm.List
---@return any[]
function list.join(...) end

--- Sorts a list in place, lowest key first, and returns it. Items with equal keys keep their order.
---@param items any[]|hm.List
---@param key fun(item: any): number|string
---@return any
function list.sort_by(items, key) end

--- The first item with the lowest key, such as the nearest hex. One whose key is nil or false does not count.
---@param items any[]|hm.List
---@param key fun(item: any): number|string|false|nil
---@return any item nil if none counts
---@return any key
function list.min_by(items, key) end

--- The same, for the highest key.
---@param items any[]|hm.List
---@param key fun(item: any): number|string|false|nil
---@return any item
---@return any key
function list.max_by(items, key) end

--- `hm.text`: helpers for sentences.
---@class hm.Texts
local text = {}

--- Such as "1 hex" or "3 hexes".
---@param count number
---@param one string
---@param several? string by default `one` with an "s"
---@return string
function text.count(count, one, several) end

--- Such as "A1", "A1 and B2" or "A1, B2 and C3"; "" for no words.
---@param words (string|number)[]
---@param conjunction? string "and" by default
---@return string
function text.series(words, conjunction) end

--- "1 ore and 2 wood", or "nothing".
---@param cards hm.Bundle
---@return string
function text.cards(cards) end
