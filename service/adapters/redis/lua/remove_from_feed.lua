#!lua flags=allow-oom
-- Removes items from the middle of an application's feed, in such a way that no cursor seems to have missed them.
--
-- KEYS: 1 the items, 2 their count, 3 the id of the newest item, 4 the id of the first item that the feed had
-- ARGV: the ids to remove
-- Returns 0, having done nothing, if the Redis user may not call XDEL. Otherwise 1.
if redis.acl_check_cmd and not redis.acl_check_cmd('XDEL', KEYS[1], ARGV[1]) then return 0 end
local oldest = redis.call('XRANGE', KEYS[1], '-', '+', 'COUNT', 1)[1]
if not oldest then return 1 end
redis.call('SET', KEYS[4], oldest[1], 'NX')
redis.call('INCRBY', KEYS[2], 0 - redis.call('XDEL', KEYS[1], unpack(ARGV)))
local newest = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if newest then redis.call('SET', KEYS[3], newest[1]) else redis.call('DEL', KEYS[3]) end
return 1
