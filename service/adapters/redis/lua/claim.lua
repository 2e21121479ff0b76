#!lua flags=allow-oom
-- Leases due members of sorted sets by moving their scores ahead. They come due again unless removed.
--
-- KEYS: 1 the heartbeat, 2 a partition's alarms, 3 its outbox
-- ARGV: 1 the lease's length, 2 how many at most from each
-- Returns the members of each.
local now = steady_time(KEYS[1])
local function claim(key)
  local due = redis.call('ZRANGE', key, '-inf', now, 'BYSCORE', 'LIMIT', 0, ARGV[2])
  for _, member in ipairs(due) do redis.call('ZADD', key, now + ARGV[1], member) end
  return due
end
return {claim(KEYS[2]), claim(KEYS[3])}
