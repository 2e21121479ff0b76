#!lua flags=allow-oom
-- Gives a reactor its next batches of the commit log, under a lease that keeps its other readers out.
--
-- KEYS: 1 the heartbeat, 2 the lease, 3 the count of the reactor's saves, then for each partition its log, its
--       checkpoints and its parked tasks
-- ARGV: 1 the reactor, 2 the most entries of a partition, 3 the lease's length
-- Returns the batches and, if there are any, the end of the lease and the count of saves. A batch is a partition's
-- index from 0, its entries, and its parked tasks.
local count, logs_and_starts, parked_tasks = #KEYS / 3 - 1, {}, {}
for n = 1, count do
  logs_and_starts[n], logs_and_starts[count + n], parked_tasks[n] = KEYS[3 * n + 1], '0-0', KEYS[3 * n + 3]
end
-- A log is empty once every reactor has read it, so two commands are enough for an idle server. XREAD is optional,
-- because an ACL that was written for an earlier release may lack it.
local may_ask = not redis.acl_check_cmd or redis.acl_check_cmd('XREAD', 'STREAMS', KEYS[4], '0-0')
local all_empty = may_ask and not redis.call('XREAD', 'COUNT', 1, 'STREAMS', unpack(logs_and_starts))
if all_empty and redis.call('EXISTS', unpack(parked_tasks)) == 0 then return {{}} end

local now, batches = steady_time(KEYS[1]), {}
if now < (tonumber(redis.call('GET', KEYS[2])) or 0) then return {batches} end
for i = 4, #KEYS, 3 do
  local checkpoint = redis.call('HGET', KEYS[i + 1], ARGV[1]) or '0-0'
  local entries = redis.call('XRANGE', KEYS[i], '(' .. checkpoint, '+', 'COUNT', ARGV[2])
  local parked = redis.call('HGETALL', KEYS[i + 2])
  if #entries + #parked > 0 then batches[#batches + 1] = {(i - 4) / 3, entries, parked} end
end
if #batches == 0 then return {batches} end
redis.call('SET', KEYS[2], now + ARGV[3])
return {batches, now + ARGV[3], tonumber(redis.call('GET', KEYS[3])) or 0}
