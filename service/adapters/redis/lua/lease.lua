#!lua flags=allow-oom
-- Takes a lock for a limited time. It avoids Redis's own expiry, which uses a clock that can be set back.
--
-- KEYS: 1 the heartbeat, 2 the lock
-- ARGV: 1 the lease's length
-- Returns the end of the lease, which release.lua takes, or 0 if the lock is held.
local now, held = steady_time(KEYS[1]), redis.call('GET', KEYS[2])
if held and now < (tonumber(held) or math.huge) then return 0 end
redis.call('SET', KEYS[2], now + ARGV[1], 'PX', ARGV[1])
return now + ARGV[1]
