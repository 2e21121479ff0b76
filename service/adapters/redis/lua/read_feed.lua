#!lua flags=no-writes
-- Reads an application's feed, with what tells whether a cursor has missed any of it.
--
-- KEYS: 1 the items, 2 the id of the newest that was dropped
-- ARGV: 1 the cursor, 2 the most items
-- Returns that id or '', the oldest item's id or '', and the items after the cursor.
local oldest = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
local items = redis.call('XRANGE', KEYS[1], '(' .. ARGV[1], '+', 'COUNT', ARGV[2])
return {redis.call('GET', KEYS[2]) or '', oldest and oldest[1] or '', items}
