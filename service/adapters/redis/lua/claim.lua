#!lua flags=allow-oom
-- Leases due members of sorted sets by moving their scores ahead. They come due again unless removed.
--
-- KEYS: 1 the heartbeat, then for each partition its alarms, its outbox and its timers
-- ARGV: 1 the lease's length, 2 how many at most from each, 3 the longest gap in the heartbeat that is no outage
-- Returns, for each partition, the members of each, and the alarms' entries among the timers.
local now, last_beat = steady_time(KEYS[1])
local function claim(key, due_by)
  local due = redis.call('ZRANGE', key, '-inf', due_by, 'BYSCORE', 'LIMIT', 0, ARGV[2])
  for _, member in ipairs(due) do redis.call('ZADD', key, now + ARGV[1], member) end
  return due
end
-- A clock cannot act until the API is known to have served to its end, so its alarm waits for that heartbeat.
local alarms_due_by, claimed = now - last_beat > tonumber(ARGV[3]) and now or last_beat, {}
for first = 2, #KEYS, 3 do
  local alarms, timers = claim(KEYS[first], alarms_due_by), {}
  for i, id in ipairs(alarms) do timers[i] = redis.call('HGET', KEYS[first + 2], id) or '' end
  claimed[#claimed + 1] = {alarms, claim(KEYS[first + 1], now), timers}
end
return claimed
