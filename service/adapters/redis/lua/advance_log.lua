#!lua flags=allow-oom
-- Moves a reactor's checkpoints on, ends its lease, and trims each log to what some reactor has yet to read.
--
-- KEYS: as in read_log.lua
-- ARGV: 1 the reactor, 2 as JSON, for each partition: its index, the new checkpoint or '', and changes to its
--       parked tasks, 3 and 4 the end of the lease and the count of saves as they were read, 5... every reactor that
--       follows the log
local function earlier(one, other)
  local a, b, c, d = string.match(one .. ' ' .. other, '(%d+)-(%d+) (%d+)-(%d+)')
  return tonumber(a) < tonumber(c) or a == c and tonumber(b) < tonumber(d)
end

-- A lease that ends at another time belongs to a reader who took over when this reader's lease ran out.
if tonumber(redis.call('GET', KEYS[2])) == tonumber(ARGV[3]) then redis.call('DEL', KEYS[2]) end
-- If another reader has saved since the read, these changes are stale, and would overwrite the tasks that it parked.
-- Losing the lease alone does not stop a save: two slow readers could then keep each other from ever saving.
if (tonumber(redis.call('GET', KEYS[3])) or 0) ~= tonumber(ARGV[4]) then return end
redis.call('INCRBY', KEYS[3], 1)

for _, change in ipairs(cjson.decode(ARGV[2])) do
  local i, position = 3 * change[1] + 4, change[2]
  local log, checkpoints, parked = KEYS[i], KEYS[i + 1], KEYS[i + 2]
  for _, tasks in ipairs(change[3]) do
    if tasks[2] == '' then redis.call('HDEL', parked, tasks[1]) else redis.call('HSET', parked, tasks[1], tasks[2]) end
  end
  for follower = 5, #ARGV do redis.call('HSETNX', checkpoints, ARGV[follower], '0-0') end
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
