#!lua flags=allow-oom
-- Finds due work, and writes nothing. It lacks the no-writes flag, so that a primary that became a replica refuses it.
--
-- KEYS: 1 the heartbeat, 2... outboxes and alarms
-- Returns what `steady_time` does, and the indexes among KEYS[2...], from 0, of those with a due member.
local times, due = {steady_time(KEYS[1])}, {}
for i = 2, #KEYS do
  if redis.call('ZCOUNT', KEYS[i], '-inf', times[1]) > 0 then due[#due + 1] = i - 2 end
end
return {times, due}
