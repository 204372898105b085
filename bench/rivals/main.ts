// The programs that rowgate is timed beside. Each takes a task as JSON and prints one number.
import { bisection, dbDiff } from './baselines.js'
import { scan } from './limits.js'
import type { Task } from './task.js'

const task: Task = JSON.parse(process.argv[2] as string)
console.log(String(await { scan, dbDiff, bisection }[task.method](task)))
