// A shop's pipeline of five models, as production runs it and as three pull requests would change it.

export const RAW_DATA = `
  create schema raw;
  create table raw.customers as
  select n as id, 'Customer ' || n as name, (array['de', 'fr', 'uk', 'us'])[n % 4 + 1] as country
  from generate_series(1, 500) n;
  create table raw.orders as
  select n as id, n * 7 % 500 + 1 as customer_id, date '2026-01-01' + (n - 1) / 100 as day,
    500 + n * 7919 % 20000 as cents, case when n % 10 < 3 then 300 end as coupon_cents
  from generate_series(1, 9000) n`

/** Each model's query, in the order in which they are built. */
export type Pipeline = Record<string, string>

export const PRODUCTION = {
  stg_customers: 'select id, name, upper(country) as country from raw.customers',
  stg_orders: `
    select id, customer_id, day, round(cents / 100.0, 2) as price, round(coalesce(coupon_cents, 0) / 100.0, 2) as coupon
    from raw.orders`,
  orders: 'select id, customer_id, day, price as amount, price as net_amount from stg_orders',
  daily_revenue:
    'select day, count(*) as orders, sum(amount) as gross, sum(net_amount) as net from orders group by day',
  customers: `
    select c.id, c.country, count(*) as orders, max(o.day) as last_order
    from stg_customers c join orders o on o.customer_id = c.id group by c.id, c.country`,
}

export const REFACTOR: Pipeline = {
  ...PRODUCTION,
  customers: `
    with totals as (select customer_id as id, count(*) as orders, max(day) as last_order from orders group by 1)
    select id, country, orders, last_order from stg_customers join totals using (id)`,
}

export const INTENDED: Pipeline = {
  ...PRODUCTION,
  orders: 'select id, customer_id, day, price as amount, price - coupon as net_amount from stg_orders',
}

export const WITH_A_BUG: Pipeline = {
  ...PRODUCTION,
  orders: `
    select id, customer_id, day, case when day >= '2026-03-30' then price * 100 else price end as amount,
      price - coupon as net_amount
    from stg_orders`,
}

/** SQL that builds the models anew. */
export function build(pipeline: Pipeline): string {
  const models = Object.entries(pipeline).map(
    ([name, query]) => `
      create table ${name} as ${query};
      alter table ${name} add primary key (${name === 'daily_revenue' ? 'day' : 'id'});`,
  )
  return `drop schema public cascade; create schema public; ${models.join('')}`
}
