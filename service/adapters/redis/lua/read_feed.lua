#!lua flags=no-writes
-- Reads an application's feed, and the ids that show whether a cursor has missed any items. Items that are too old
-- count as dropped, even if no append has trimmed them yet.
--
-- KEYS: 1 the items, 2 the id of the newest that was dropped, 3 the id of the newest that was appended,
--       4 the id of the first item, if remove_from_feed.lua has noted it
-- ARGV: 1 the cursor or '', 2 the most items, 3 how long items are kept in milliseconds
-- Returns the id of the newest dropped item or '', the oldest item's id or '', and the items after the cursor.
local dropped, oldest = redis.call('GET', KEYS[2]), redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
local too_old = redis.call('TIME')[1] * 1000 - ARGV[3]
if not oldest then
  dropped = redis.call('GET', KEYS[3]) or dropped
elseif tonumber(string.match(oldest[1], '%d+')) <= too_old then
  dropped = redis.call('XREVRANGE', KEYS[1], string.format('%d', too_old), '-', 'COUNT', 1)[1][1]
end
local after = ARGV[1] ~= '' and ARGV[1] or dropped or '0-0'
local items = redis.call('XRANGE', KEYS[1], '(' .. after, '+', 'COUNT', ARGV[2])
return {dropped or '', redis.call('GET', KEYS[4]) or oldest and oldest[1] or '', items}
