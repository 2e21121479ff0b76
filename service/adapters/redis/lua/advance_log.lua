#!lua flags=allow-oom
-- Moves a reactor's checkpoints on, ends its lease, and trims each log to what some reactor has yet to read.
--
-- KEYS: as in read_log.lua
-- ARGV: 1 the reactor, 2 as JSON, for each partition: its index, the new checkpoint or '', and changes to its
--       parked tasks, 3... every reactor that follows the log
local function earlier(one, other)
  local a, b, c, d = string.match(one .. ' ' .. other, '(%d+)-(%d+) (%d+)-(%d+)')
  return tonumber(a) < tonumber(c) or a == c and tonumber(b) < tonumber(d)
end

for _, change in ipairs(cjson.decode(ARGV[2])) do
  local i, position = 3 * change[1] + 3, change[2]
  local log, checkpoints, parked = KEYS[i], KEYS[i + 1], KEYS[i + 2]
  for _, tasks in ipairs(change[3]) do
    if tasks[2] == '' then redis.call('HDEL', parked, tasks[1]) else redis.call('HSET', parked, tasks[1], tasks[2]) end
  end
  for follower = 3, #ARGV do redis.call('HSETNX', checkpoints, ARGV[follower], '0-0') end
  if position ~= '' and earlier(redis.call('HGET', checkpoints, ARGV[1]) or '0-0', position) then
    redis.call('HSET', checkpoints, ARGV[1], position)
    local slowest = position
    for _, other in ipairs(redis.call('HVALS', checkpoints)) do
      if earlier(other, slowest) then slowest = other end
    end
    local time, number = string.match(slowest, '(%d+)-(%d+)')
    redis.call('XTRIM', log, 'MINID', time .. '-' .. string.format('%d', number + 1))
  end
end
redis.call('DEL', KEYS[2])
