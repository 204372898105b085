// Makes the databases that action.yml beside this file compares. Usage: seed.ts ENGINE SERVER_URL
import { type Engine, runOnce, withDatabase } from '../../scripts/servers/connection.js'

const ORDERS = {
  self_test_source: "(1, 'tea'), (2, 'milk'), (3, 'bread'), (4, 'jam')",
  self_test_copy: "(4, 'jam'), (3, 'bread'), (2, 'milk'), (1, 'tea')",
  self_test_drifted: "(1, 'Tea'), (2, 'milk'), (501, 'eggs'), (602, 'rice'), (703, 'salt')",
}

const [engine, url] = process.argv.slice(2) as [Engine, string]
const storage = engine === 'clickhouse' ? 'engine MergeTree' : ''

for (const [database, rows] of Object.entries(ORDERS)) {
  await runOnce(engine, url, `drop database if exists ${database}`, `create database ${database}`)
  await runOnce(
    engine,
    withDatabase(url, database),
    `create table orders (id bigint, item varchar(20), primary key (id)) ${storage}`,
    `insert into orders values ${rows}`,
  )
}
