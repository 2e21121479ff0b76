#!lua
-- Appends one commit. Lua has no rollback, so every check comes before the first write.
-- The first line makes Redis refuse the whole script, and not half of it, when it is out of memory.
--
-- KEYS: 1 the stream, 2 its idempotency records, 3 its secrets, 4 its snapshots,
--       5 the partition's outbox, 6 its alarms, 7 its players with webhooks, 8 its timers, 9 its heartbeat,
--       10 its commit log, 11 the streams that have gone to the archive
-- ARGV: 1 the plan as JSON (see event_store.py), 2 a snapshot or '', 3 the expected head as bytes,
--       4 the suffix that turns a key's name into its channel's, 5 the time within which work must be announced,
--       6... the events (see packing.py)
-- Returns 1 when committed, 0 when the head has moved, or the record of an idempotency key that is already used.
local plan = cjson.decode(ARGV[1])
local count = #ARGV - 5

local function is_head(event)
  if string.sub(event, 1, 1) == '{' then return string.sub(event, -66, -3) == plan.head end
  return string.sub(event, -32) == ARGV[3]
end
local function entry_id(version) return string.format('%d-0', version) end

if plan.key then
  local record = redis.call('HGET', KEYS[2], plan.key)
  if record then return record end
end

local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
local is_new = not last and plan.version == 0 and redis.call('HEXISTS', KEYS[11], plan.id) == 0
if not (is_new or last and is_head(last[2][2])) then
  -- A client may resend a script whose reply was lost: then these very events are there.
  local id = entry_id(plan.version + count)
  local ours = count > 0 and redis.call('XRANGE', KEYS[1], id, id)[1]
  return ours and ours[2][2] == ARGV[#ARGV] and 1 or 0
end

for i = 1, count do
  redis.call('XADD', KEYS[1], entry_id(plan.version + i), 'event', ARGV[i + 5])
end
if plan.key then redis.call('HSET', KEYS[2], plan.key, plan.record) end
for name, value in pairs(plan.secrets or {}) do redis.call('HSET', KEYS[3], name, value) end

if ARGV[2] ~= '' then
  if plan.replace_snapshot then redis.call('ZPOPMAX', KEYS[4]) end
  redis.call('ZADD', KEYS[4], plan.version + count, ARGV[2])
end

local now, soonest = steady_time(KEYS[9]), math.huge
if count > 0 then redis.call('XADD', KEYS[10], '*', 'commit', plan.logged, 'at', now) end
if plan.timer then
  local start, length, owner = plan.timer[1], plan.timer[2], plan.timer[3]
  redis.call('HSET', KEYS[8], plan.id, string.format('%d %d %s', start, now, owner))
  redis.call('ZADD', KEYS[6], now + length, plan.id)
  soonest = length
elseif plan.alarm == 0 then
  redis.call('HDEL', KEYS[8], plan.id)
  redis.call('ZREM', KEYS[6], plan.id)
elseif plan.alarm then
  redis.call('ZADD', KEYS[6], plan.alarm, plan.id)
  soonest = plan.alarm - now
end

for _, task in ipairs(plan.tasks or {}) do
  local name, delay, subscriber = task[1], task[2], task[3]
  if subscriber == '' or redis.call('SISMEMBER', KEYS[7], subscriber) == 1 then
    redis.call('ZADD', KEYS[5], now + delay, name)
    soonest = math.min(soonest, delay)
  end
end
if soonest < tonumber(ARGV[5]) then redis.call('SPUBLISH', KEYS[5] .. ARGV[4], '') end
-- The message holds only the new hash, so that a subscriber to the channel cannot learn a hidden card.
if count > 0 then redis.call('SPUBLISH', KEYS[1] .. ARGV[4], 'head ' .. plan.new_head) end
return 1
