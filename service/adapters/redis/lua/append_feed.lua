#!lua
-- Appends one commit's items to an application's feed, unless they are there already, and trims the oldest items.
--
-- KEYS: 1 the items, 2 their count, 3 the id of the newest that was dropped, 4 the last version that came of this
--       table or book, 5 the id of the newest item, which outlasts the items
-- ARGV: 1 the commit's version, 2 how long items are kept in milliseconds, 3 how many, 4 the feed's channel,
--       5... the items
if tonumber(redis.call('GET', KEYS[4]) or 0) >= tonumber(ARGV[1]) then return end
local newest = redis.call('GET', KEYS[5])
if newest and redis.call('EXISTS', KEYS[1]) == 0 then -- all the items have expired
  redis.call('SET', KEYS[3], newest)
  redis.call('DEL', KEYS[2])
end
for i = 5, #ARGV do redis.call('SET', KEYS[5], redis.call('XADD', KEYS[1], '*', 'item', ARGV[i])) end
redis.call('PEXPIRE', KEYS[1], ARGV[2]) -- only an append trims, so this is what frees a quiet feed
redis.call('SET', KEYS[4], ARGV[1], 'PX', ARGV[2])

local function drop_up_to(entry)
  if not entry then return 0 end
  local time, number = string.match(entry[1], '(%d+)-(%d+)')
  redis.call('SET', KEYS[3], entry[1])
  return redis.call('XTRIM', KEYS[1], 'MINID', time .. '-' .. string.format('%d', number + 1))
end
local too_old = string.format('%d', redis.call('TIME')[1] * 1000 - ARGV[2])
-- A backward search for a missing item reads the whole stream. A forward search stops at the first item.
local has_old = redis.call('XRANGE', KEYS[1], '-', too_old, 'COUNT', 1)[1]
local dropped = drop_up_to(has_old and redis.call('XREVRANGE', KEYS[1], too_old, '-', 'COUNT', 1)[1])
local excess = redis.call('INCRBY', KEYS[2], #ARGV - 4 - dropped) - ARGV[3]
if excess > 0 then
  redis.call('INCRBY', KEYS[2], -drop_up_to(redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', excess)[excess]))
end
redis.call('SPUBLISH', ARGV[4], '')
