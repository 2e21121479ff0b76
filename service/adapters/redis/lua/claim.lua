#!lua flags=allow-oom
-- Leases due members of sorted sets by moving their scores ahead. They come due again unless removed.
-- It writes nothing if nothing is due. A primary that became a replica refuses it even then.
--
-- KEYS: 1 the heartbeat, then for each partition its alarms, its outbox and its timers
-- ARGV: 1 the lease's length, 2 how many at most from each, 3 the longest gap in the heartbeat that is no outage
-- Returns what `steady_time` does, and for each partition: the members of each set, the alarms' entries among the
-- timers, and the lowest score that is left, if any is.
local times = {steady_time(KEYS[1])}
local now, last_beat = times[1], times[2]
local function lowest(key) return tonumber(redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2]) or math.huge end
local function claim(key, due_by)
  local first = lowest(key)
  if first > due_by then return {}, first end
  local due = redis.call('ZRANGE', key, '-inf', due_by, 'BYSCORE', 'LIMIT', 0, ARGV[2])
  for _, member in ipairs(due) do redis.call('ZADD', key, now + ARGV[1], member) end
  return due, lowest(key)
end
-- A clock cannot act until the API is known to have served to its end, so its alarm waits for that heartbeat.
local alarms_due_by, claimed = now - last_beat > tonumber(ARGV[3]) and now or last_beat, {}
for first = 2, #KEYS, 3 do
  local alarms, next_alarm = claim(KEYS[first], alarms_due_by)
  local tasks, next_task = claim(KEYS[first + 1], now)
  local timers, next_due = {}, math.min(next_alarm, next_task)
  for i, id in ipairs(alarms) do timers[i] = redis.call('HGET', KEYS[first + 2], id) or '' end
  claimed[#claimed + 1] = {alarms, tasks, timers, next_due < math.huge and next_due}
end
return {times, claimed}
