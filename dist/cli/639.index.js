export const id = 639;
export const ids = [639];
export const modules = {

/***/ 8639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  engine: () => (/* binding */ engine)
});

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/faults.js
var sql_faults = __webpack_require__(4955);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/values.js
var values = __webpack_require__(1052);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/conditions.js
var conditions = __webpack_require__(5751);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/hashes.js
var hashes = __webpack_require__(9757);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/times.js
/** Servers print either the years 0 to 9999 or only 1900 to 2299. How one prints the constant `far` tells which. */
function calendar(unitMs, far) {
    const at = (day) => Date.parse(day) / unitMs;
    return (stored) => `if(toString(${far}) > '2300', ${stored} > ${at('0000-01-01')} and ${stored} < ${at('+010000-01-01')}, ` +
        `${stored} >= ${at('1900-01-01')} and ${stored} < ${at('2300-01-01')})`;
}
const clock = (stored) => `${stored} > -3600000 and ${stored} < 3600000`;
/** These types hold more than they print. */
const PRINTABLE = {
    Date32: calendar(86_400_000, 'toDate32(0) + 200000'),
    DateTime64: calendar(1000, "toDateTime64(2e10, 0, 'UTC')"),
    Time: clock,
    Time64: clock,
};
const scaleOf = (type) => Number(/^\w+\((\d)/.exec(type.name)?.[1] ?? 0);
/** A value's text, and for an instant that is shown in a zone, the seconds by which that moves it. */
function printed(dialect, value, type, zone) {
    if (type.kind !== 'instant')
        return [`toString(${value})`];
    if (!zone)
        return [`toString(${value}, 'UTC')`];
    const [, sign, hours, minutes] = /^([+-])(\d\d):(\d\d)$/.exec(zone) ?? [];
    const name = dialect.text(zone);
    if (!sign)
        return [`toString(${value}, ${name})`, `timeZoneOffset(toTimeZone(${value}, ${name}))`];
    const shift = `${sign}${Number(hours) * 3600 + Number(minutes) * 60}`;
    // A DateTime cannot go below 1970.
    return [`toString(addSeconds(toDateTime64(${value}, ${scaleOf(type)}, 'UTC'), ${shift}), 'UTC')`, shift];
}
/** The canonical form of a date, a time or an instant. */
function temporal(dialect, value, type, { zone }) {
    const [padded, shift] = printed(dialect, value, type, zone);
    const text = scaleOf(type) > 0 ? `trim(trailing '.' from trim(trailing '0' from ${padded}))` : padded;
    const isPrintable = PRINTABLE[type.base];
    if (!isPrintable)
        return text;
    // All values past a bound print as the bound, so those go by their stored number instead.
    const stored = type.base.endsWith('64') ? `toDecimal128(${value}, ${scaleOf(type)})` : `toInt32(${value})`;
    const numbers = shift ? [stored, `${stored} + ${shift}`] : [stored];
    return `if(${numbers.map(isPrintable).join(' and ')}, ${text}, toString(${stored}))`;
}

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/clickhouse/types.js
var types = __webpack_require__(6102);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/dialect.js





const MERGING_ENGINES = /(Replacing|Collapsing|Summing|Aggregating|Coalescing|Graphite)MergeTree$/;
/** These read other tables, which only the setting `final` reaches. */
const INDIRECT_ENGINES = /View$|^(Distributed|Merge|Buffer|Alias)$/;
/** Values of these kinds are equal exactly when their stored bytes are, given one type. */
const RAW_KINDS = new Set(['integer', 'decimal', 'boolean', 'string', 'text', 'uuid', 'date', 'time', 'instant']);
const IS_UTC = "match(timezone(), '^(Etc/)?(UTC|UCT|GMT|Universal|Zulu)$')";
const TIME_IN_JSON = String.raw `"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)?"`;
const qualified = ({ schema, name }) => `${dialect.name(schema)}.${dialect.name(name)}`;
const quote = (mark, text) => mark + text.replace(/[\\'`]/g, (found) => (found === '\\' || found === mark ? `\\${found}` : found)) + mark;
/** Adding zero turns -0 into 0. */
const dialect_float = (value) => `if(isNaN(${value}), reinterpretAsFloat64(0x7ff8000000000000), toFloat64(${value}) + 0)`;
function string(value, type, form) {
    if (form.kind === 'bytes')
        return dialect.hex(value);
    // This drops the zero bytes that pad a FixedString.
    const text = type.base === 'String' ? value : `toString(${value})`;
    if (form.dropsPadding)
        return `trimRight(${text})`;
    return form.kind === 'uuid' ? `lower(${text})` : text;
}
/** An array of the canonical forms of an array's elements, each as an item. */
function itemsOf(array, type, form) {
    // Each depth needs a name of its own.
    const name = `rowgate_item_${depthOf(type)}`;
    const element = canonical(name, type.items?.[0], form.items?.[0]);
    return `arrayMap(${name} -> ${(0,hashes/* item */.AS)(dialect, element)}, ${array})`;
}
/** A lookup finds the first of a key's values, so a Map in which a key has several keeps its order. */
function map(value, type, form) {
    const entries = itemsOf(`arrayZip(mapKeys(${value}), mapValues(${value}))`, type, form);
    // An entry's first member is the key.
    const keys = itemsOf(`mapKeys(${value})`, type.items?.[0], form.items?.[0]);
    // The lambda names the entries, whose SQL would otherwise be tripled at each depth.
    const [all, its] = ['entries', 'keys'].map((name) => `rowgate_${name}_${depthOf(type)}`);
    const text = `arrayStringConcat(if(arrayUniq(${its}) < arrayUniq(${all}), ${all}, arraySort(${all})))`;
    return `arrayMap((${all}, ${its}) -> ${text}, [${entries}], [${keys}])[1]`;
}
const depthOf = (type) => Math.max(0, ...(type.items ?? []).map((part) => 1 + depthOf(part)));
const json = (value) => `if(isNull(${value}), null, toJSONString(${value}))`;
function opaque(value, { base }) {
    // A view's `null` or `[]` has this type, and so has every function of it.
    if (base === 'Nothing')
        return 'cast(null as Nullable(String))';
    if (base.startsWith('JSON'))
        return json(value);
    // The binary form of a Nullable starts with a flag.
    return `if(isNull(${value}), null, ${dialect.hex(`formatRowNoNewline('RowBinary', assumeNotNull(${value}))`)})`;
}
function canonical(value, type, form) {
    if (form.reading === 'midnight')
        return `concat(${temporal(dialect, value, type, form)}, ' 00:00:00')`;
    if (form.reading === 'ipv6')
        return `concat('::ffff:', toString(${value}))`;
    if (form.reading === 'printed')
        return spelling(value, type);
    switch (type.kind) {
        case 'boolean':
            return `toString(toUInt8(${value}))`;
        case 'float':
            return `concat('f', leftPad(lower(hex(reinterpretAsUInt64(${dialect_float(value)}))), 16, '0'))`;
        case 'string':
        case 'text':
            return string(value, type, form);
        case 'uuid':
            return form.kind === 'bytes' ? `replaceAll(toString(${value}), '-', '')` : `toString(${value})`;
        case 'date':
        case 'time':
        case 'instant':
            return temporal(dialect, value, type, form);
        case 'json':
            return json(value);
        case 'list':
            return type.base === 'Map' ? map(value, type, form) : `arrayStringConcat(${itemsOf(value, type, form)})`;
        case 'record': {
            const members = (0,values/* membersOf */.lS)(type, form).map((member) => (0,hashes/* item */.AS)(dialect, canonical(`tupleElement(${value}, ${member.place + 1})`, member.type, member.form)));
            return `if(isNull(${value}), null, ${dialect.concat(["''", "''", ...members])})`;
        }
        case 'other':
            return opaque(value, type);
        default:
            return `toString(${value})`;
    }
}
/** Where each value has a type of its own, that is shown too: 1 and '1' print alike. */
function spelling(value, { base }) {
    const typeOf = base === 'Dynamic' ? 'dynamicType' : /^(Variant|Geometry)/.test(base) ? 'variantType' : undefined;
    if (!typeOf)
        return `toString(${value})`;
    return `if(isNull(${value}), null, concat(toString(${value}), '::', toString(${typeOf}(${value}))))`;
}
/**
 * Gives 0, or fails. JSON stores a time as an instant and prints it in the session's zone, without naming that. So two
 * ClickHouse sessions can print different instants alike. Against another engine, the printed text is all that there is.
 */
function refuseLocalTimes(value, type, form) {
    const message = `column ${value.replace(/^`|`$/g, '"')} holds times within JSON, which could print alike and yet differ. ` +
        "Set session_timezone='UTC' in the account's profile, or exclude it.";
    const holdsTime = `match(ifNull(${canonical(value, type, form)}, ''), ${dialect.text(TIME_IN_JSON)})`;
    return `if(${IS_UTC}, 0, throwIf(${holdsTime}, ${dialect.text(message)}))`;
}
/** Each argument is hashed alone and then chained, so none slides into its neighbour. One NULL would void them all. */
function nativeHash(fields, salt) {
    const terms = fields.map((field) => {
        const { name, type } = field.column;
        const stored = type.kind === 'float' ? dialect_float(this.name(name)) : this.name(name);
        const isRaw = field.raw && (type.kind === 'float' || RAW_KINDS.has(type.kind));
        const hash = `ifNull(xxh3(${isRaw ? stored : (0,hashes/* canonicalOf */.qe)(this, field)}), 0x${salt})`;
        return (0,types/* holdsJson */.hz)(type) ? `${hash} + ${refuseLocalTimes(this.name(name), type, field.form)}` : hash;
    });
    // The salt comes last too, so that the last column is mixed like the others.
    return `cityHash64(0x${salt}, ${[...terms, `0x${salt}`].join(', ')})`;
}
function from(table, { keyRanges, others }) {
    const engine = table.storage ?? '';
    const isIndirect = INDIRECT_ENGINES.test(engine);
    const merges = MERGING_ENGINES.test(engine);
    // Pruning by anything but the sorting key can skip a row's newest version and bring back an older one.
    const afterMerging = merges || isIndirect ? others.map((condition) => `identity(${condition})`) : others;
    // A summed row vanishes when all the selected sums are zero.
    const everyColumn = isIndirect || engine.includes('Summing') ? ['not ignore(*)'] : [];
    return `from ${qualified(table)}${merges ? ' final' : ''}${(0,conditions/* where */._M)([...keyRanges, ...afterMerging, ...everyColumn])}`;
}
const dialect = {
    name: (identifier) => quote('`', identifier),
    text: (value) => quote("'", value),
    literal({ type }, form, shown) {
        if (type.kind === 'integer' || type.kind === 'boolean')
            return shown;
        if (type.kind === 'instant') {
            // IN refuses a DateTime64 for a DateTime.
            const text = dialect.text(shown.replace('+00', ''));
            return type.base === 'DateTime64'
                ? `toDateTime64(${text}, ${scaleOf(type)}, 'UTC')`
                : `toDateTime(${text}, 'UTC')`;
        }
        return form.kind === 'bytes' ? `unhex('${shown.slice(2)}')` : dialect.text(shown);
    },
    canonical(value, type, form) {
        const text = canonical(value, type, form);
        return form.outlivesSession && (0,types/* holdsJson */.hz)(type)
            ? `if(${refuseLocalTimes(value, type, form)} = 0, ${text}, null)`
            : text;
    },
    spelling,
    asText: (value, type) => `toString(${value}${type.kind === 'instant' ? ", 'UTC'" : ''})`,
    isNull: (value) => `${value} is null`,
    concat: (texts) => `concat(${texts.join(', ')})`,
    join: (values) => `concat(${values.map((value) => `ifNull(toString(${value}), '')`).join(", ',', ")}, '')`,
    byteLength: (text) => `length(${text})`,
    prefix: (text, length) => `substring(${text}, 1, ${length})`,
    hex: (text) => `lower(hex(${text}))`,
    sha256: (text) => dialect.hex(`SHA256(${text})`),
    sha256Word: (text, word) => `reinterpretAsUInt64(reverse(substring(SHA256(${text}), ${word * 8 + 1}, 8)))`,
    integerToHex: (integer) => `hex(${integer})`,
    exact: (integer) => `toString(${integer})`,
    bitAnd: (integer, mask) => `bitAnd(${integer}, ${mask})`,
    integer: (value, wide) => `${wide ? 'toInt128' : 'toInt64'}(${value})`,
    divide: (integer, divisor) => `intDiv(${integer}, ${divisor})`,
    chance: (share) => `rand() < ${Math.ceil(share * 2 ** 32)}`,
    isFlagged: (flags, integer) => `substring('${flags}', toUInt32(${integer}) + 1, 1) = '1'`,
    nativeHash,
    nativeKeyHash: nativeHash,
    from,
    ending: ({ storage = '' }) => (INDIRECT_ENGINES.test(storage) ? ' settings final = 1' : ''),
    // A granule holds thousands of rows, and each range costs a comparison for every one of them.
    mostRanges: 16,
};

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/policies.js



/** Versions word a policy's step differently. But in the plan of a query with no condition, any filter is one. */
const ANY_FILTER = /^[\s│├└─]*(Filter(?! column| \((WHERE|HAVING)\))\b|Prewhere |Row level filter)/;
/** A view may have conditions of its own. */
const NAMED_POLICY = /^[\s│├└─]*(Row level filter|Filter \(.*Row-level security filter)/;
const REMOTE_STEP = /^[\s│├└─]*ReadFrom\w*Remote/;
const NAME = '(`(?:[^`\\\\]|\\\\.)*`|\\w+)';
/** The server stores a view's query with the database before each table. */
const QUALIFIED_NAME = new RegExp(`${NAME}\\.${NAME}`, 'g');
const READS_UNNAMED_TABLES = /\b(remote|remoteSecure|cluster|clusterAllReplicas|merge)\(/i;
const ROW_POLICY = 'a row policy applies to it, which could hide rows. Use an account that sees every row.';
const UNSEEN_SHARDS = 'it reads from other servers, which did not show whether a row policy hides rows there. ' +
    "That takes ClickHouse 25.1 or later. Otherwise give each shard's URL, and compare the tables that it stands for.";
/** ClickPipes advises a policy that hides the rows which this column marks as deleted. */
const CLICKPIPES_MARKER = '_peerdb_is_deleted';
const CONDITION = /filter column: +(.*?)(?: \(removed\))?$/i;
const MARKER = `(__table1\\.)?${CLICKPIPES_MARKER}`;
const IS_LIVE = new RegExp(`^(${MARKER} = 0|equals\\(${MARKER}, 0(_UInt8)?\\))$`);
const BEFORE_FINAL = 'its row policy is applied before FINAL, which brings deleted rows back. ' +
    "Set apply_row_policy_after_final=1 in the account's profile, or exempt the account from the policy.";
const isAmong = (names) => `(database, name) in (${names.map(({ schema, name }) => `(${dialect.text(schema)}, ${dialect.text(name)})`)})`;
const definitions = (query, condition) => query(`select database, name, engine, engine_full, as_select from system.tables where ${condition}`);
/** A condition on system.tables for the tables that this one reads. */
function sourcesOf([, , engine, engineFull, select]) {
    const parameters = (0,types/* splitArguments */.vj)(/^\w+\((.*?)\)(?: SETTINGS .*)?$/s.exec(engineFull)?.[1] ?? '');
    if (engine === 'Distributed')
        return `database = ${parameters[1]} and name = ${parameters[2]}`;
    if (engine === 'Merge') {
        const [database = '', table] = parameters;
        const pattern = /^REGEXP\((.*)\)$/is.exec(database)?.[1];
        return table && `${pattern ? `match(database, ${pattern})` : `database = ${database}`} and match(name, ${table})`;
    }
    const names = [...select.matchAll(QUALIFIED_NAME)].map(([, schema = '', name = '']) => ({
        schema: (0,types/* unquote */._n)(schema),
        name: (0,types/* unquote */._n)(name),
    }));
    return engine === 'View' && names.length > 0 ? isAmong(names) : undefined;
}
/** Unoptimized, so that no policy is merged with a view's condition. */
async function causeInPlan(query, from, policyStep) {
    const selects = from.map((table) => `select 1 from ${table}`).join(' union all ');
    const explain = async (more = '') => (await query(`explain actions = 1, optimize = 0${more} ${selects}`)).map(([step]) => step);
    const hasPolicy = (plan) => plan.some((step) => policyStep.test(step));
    const plan = await explain();
    if (hasPolicy(plan))
        return ROW_POLICY;
    if (!plan.some((step) => REMOTE_STEP.test(step)))
        return undefined;
    return explain(', distributed = 1').then((whole) => (hasPolicy(whole) ? ROW_POLICY : undefined), (error) => `${UNSEEN_SHARDS} The server said: ${(0,sql_faults/* causeOf */.rl)(error)}`);
}
/** Checks each table that it reads too, since a plan leaves out subqueries, and in some versions a Merge's tables. */
async function causeBehind(query, table) {
    const reached = await definitions(query, isAmong([table]));
    for (const definition of reached) {
        const [schema, name, engine, , select] = definition;
        const isFollowed = engine === 'Merge' || (engine === 'View' && !READS_UNNAMED_TABLES.test(select));
        const from = qualified({ ...table, schema, name });
        const cause = await causeInPlan(query, [from], isFollowed ? NAMED_POLICY : ANY_FILTER).catch((error) => {
            // A view may read, with its definer's rights, a table that the account may not.
            if (definition === reached[0] || !/Not enough privileges/.test((0,sql_faults/* causeOf */.rl)(error)))
                throw error;
            return undefined;
        });
        if (cause)
            return cause;
        const sources = sourcesOf(definition);
        const found = sources ? await definitions(query, sources) : [];
        reached.push(...found.filter((one) => !reached.some((known) => known[0] === one[0] && known[1] === one[1])));
    }
    return undefined;
}
/** What still bars a table that has a row policy. Nothing does where that hides only rows which are marked as deleted. */
async function causeInPolicy(query, table) {
    const marker = table.columns.find(({ name }) => name === CLICKPIPES_MARKER);
    if (!marker || marker.nullable || !table.storage?.endsWith('ReplacingMergeTree'))
        return ROW_POLICY;
    const plan = (await query(`explain actions = 1, optimize = 0 select 1 from ${qualified(table)} final`)).flat();
    const conditions = plan.flatMap((step) => CONDITION.exec(step)?.[1] ?? []);
    if (conditions.length === 0 || !conditions.every((condition) => IS_LIVE.test(condition)))
        return ROW_POLICY;
    // Older versions filter in a step of its own, which follows FINAL.
    if (!plan.some((step) => /Row level filter|Prewhere/.test(step)))
        return undefined;
    const isAfter = await query("select value from system.settings where name = 'apply_row_policy_after_final'");
    return String(isAfter) === '1' ? undefined : BEFORE_FINAL;
}
async function policyFaults(query, tables) {
    const indirect = tables.filter(({ storage }) => ['View', 'Merge', 'Distributed'].includes(storage ?? ''));
    const direct = tables.filter((table) => !indirect.includes(table));
    const faults = await Promise.all([
        direct.length > 0
            ? (0,sql_faults/* findFaults */.HA)(direct, (some) => causeInPlan(query, some.map(qualified), ANY_FILTER).catch(sql_faults/* causeOf */.rl))
            : [],
        ...indirect.map((table) => (0,sql_faults/* findFaults */.HA)([table], () => causeBehind(query, table).catch(sql_faults/* causeOf */.rl))),
    ]);
    return faults.flat();
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/computed.js



async function computed(query, table, sql) {
    if (/\b(arrayJoin|unnest)\W*\(/i.test(sql))
        throw new Error('arrayJoin would repeat some rows and drop others.');
    // An alias holds for the whole query, so the column of that name would go unread.
    const formatted = String(await query(`select formatQuerySingleLine(${dialect.text(`select ${sql}`)})`));
    const aliases = [...formatted.matchAll(/ AS (`(?:[^`\\]|\\.)*`|\w+)/g)].map(([, alias]) => (0,types/* unquote */._n)(alias));
    const hidden = table.columns.find(({ name }) => aliases.includes(name));
    if (hidden)
        throw new Error(`its alias would hide the column "${hidden.name}". Remove the alias, or rename it.`);
    const [first] = await query(`describe (select ${sql} as rowgate_value from ${qualified(table)})`);
    // Versions that take a correlated subquery still refuse it within an aggregate, which is where it will stand.
    await query(`explain select max(ignore(${sql})) from ${qualified(table)}`);
    const spelled = first?.[1];
    const type = (0,types/* valueType */._x)(spelled);
    if ((0,types/* holdsJson */.hz)(type))
        throw new Error("the account's settings decide how JSON prints. Wrap it in toJSONString.");
    return { type, nullable: (0,types/* isNullable */.wD)(spelled), sql };
}
/** The tables that an expression reads besides its own row. */
async function lookedUp(query, table, sql) {
    if (READS_UNNAMED_TABLES.test(sql))
        throw new Error('a table function could hide rows from it. Name the table itself.');
    const tree = await query(`explain query tree select ${sql} from ${qualified(table)}`);
    const names = tree.flatMap(([step]) => /\bTABLE id: .*table_name: (.*?)(, final: .*)?$/.exec(step)?.[1] ?? []);
    // The query's own table is among them once.
    const own = names.indexOf(`${table.schema}.${table.name}`);
    if (own >= 0)
        names.splice(own, 1);
    if (names.length === 0)
        return [];
    const found = await query(`select database, name from system.tables where concat(database, '.', name) in (${names.map(dialect.text)})`);
    return found.map(([schema, name]) => ({ schema, name, inDefaultSchema: false, derived: false }));
}
/** FINAL after a table's name does not reach a subquery. Only the setting does. */
async function refuseUnfaithful(query, tables) {
    for (const { name, fault, storage = '' } of tables) {
        if (fault)
            throw new Error(`it reads ${name}, and ${fault}`);
        if (MERGING_ENGINES.test(storage) && String(await query("select toUInt8(getSetting('final'))")) !== '1') {
            throw new Error(`it reads ${name}, whose replaced rows a readonly=1 account would see. Set final=1 in its profile, or use readonly=2.`);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/access.js




/** system.columns leaves out the columns that the account has no grant for. DESCRIBE fails on them. */
function hiddenColumns(query, name) {
    return query(`describe table ${qualified(name)}`).then(() => [], (error) => [[name, (0,sql_faults/* causeOf */.rl)(error)]]);
}
function faultsInPlan(query, names, columns) {
    return (0,sql_faults/* findFaults */.HA)(names, (some) => {
        const selects = some.map((name) => `select ${columns} from ${qualified(name)}`);
        return query(`explain ${selects.join(' union all ')}`).then(() => undefined, sql_faults/* causeOf */.rl);
    });
}
async function withFault(query, table, found) {
    if (table.fault || found !== ROW_POLICY)
        return { ...table, fault: table.fault ?? found };
    const fault = await causeInPolicy(query, table).catch(sql_faults/* causeOf */.rl);
    return fault ? { ...table, fault } : { ...table, hiddenBy: CLICKPIPES_MARKER };
}
/** The same catalog, with a fault on each table that may have hidden rows or columns. */
function withAccessChecks(catalog) {
    return {
        ...catalog,
        async computed(query, table, sql) {
            const computed = await catalog.computed(query, table, sql);
            const others = await lookedUp(query, table, sql);
            if (others.length > 0)
                await refuseUnfaithful(query, await this.describe(query, others));
            return computed;
        },
        async describe(query, names) {
            const tables = await catalog.describe(query, names);
            // One query clears the tables that can be read whole. Of the rest, a column may yet be excluded.
            const suspects = (await faultsInPlan(query, tables, 'ignore(*)')).map(([table]) => table);
            const checks = suspects.flatMap((table) => [faultsInPlan(query, [table], '1'), hiddenColumns(query, table)]);
            const faults = new Map([...(await policyFaults(query, tables)), ...(await Promise.all(checks)).flat()]);
            return Promise.all(tables.map((table) => withFault(query, table, faults.get(table))));
        },
    };
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/groups.js
var groups = __webpack_require__(5530);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/incarnation.js


/** A part is named partition_firstBlock_lastBlock_level, and then _mutation once it has been mutated. */
const FIELDS = "splitByChar('_', part)";
/**
 * Inserts and merges keep a partition's first block, while rows that come after a TRUNCATE get later ones.
 * `parts` selects `place` and `part`.
 */
const partitionMarks = (parts) => `
  select toString(place), hex(SHA256(toString(arraySort(groupArray((id, block, mutation)))))) from (
    select place, ${FIELDS}[1] as id, min(toInt64(${FIELDS}[2])) as block, max(toInt64OrZero(${FIELDS}[5])) as mutation
    from (${parts}) group by place, id
  ) group by place`;
/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
async function incarnations(query, tables) {
    // Other engines show no sign of a TRUNCATE.
    const stored = tables.filter(({ storage }) => storage?.endsWith('MergeTree'));
    if (stored.length === 0)
        return tables.map(() => undefined);
    const names = `[${stored.map(({ schema, name }) => `(${dialect.text(schema)}, ${dialect.text(name)})`)}]`;
    // A table that is empty at a restart numbers its blocks from 1 again. A system table gets a new uuid at each start.
    const definitions = await query(`
    select toString(indexOf(${names}, (database, name)) as place), toString((serverUUID(), uuid, metadata_modification_time,
      (select any(uuid) from system.tables where database = 'system' and name = 'one')))
    from system.tables where place > 0 and notEmpty(uuid)`);
    const marksOf = (parts) => query(partitionMarks(parts)).catch((error) => void (0,sql_faults/* causeOf */.rl)(error));
    const listed = new Map(await marksOf(`select indexOf(${names}, (database, table)) as place, name as part from system.parts
      where place > 0 and active and rows > 0`));
    // Where system.parts is closed or filtered, the rows name their parts, which is slower.
    const unlisted = stored.flatMap((table, index) => listed.has(String(index + 1))
        ? []
        : [`select distinct ${index + 1} as place, _part as part from ${qualified(table)}`]);
    const read = unlisted.length > 0 ? await marksOf(unlisted.join(' union all ')) : [];
    const [definitionAt, readAt] = [new Map(definitions), new Map(read)];
    return tables.map((table) => {
        const place = String(stored.indexOf(table) + 1);
        const isKnown = definitionAt.has(place) && (listed.has(place) || read !== undefined);
        return isKnown ? `${definitionAt.get(place)} ${listed.get(place) ?? readAt.get(place) ?? 'empty'}` : undefined;
    });
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/schema-objects.js
var schema_objects = __webpack_require__(9920);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tokens.js
var sql_tokens = __webpack_require__(5991);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/objects.js
// Reads CREATE statements, since no system table has constraints or the TTL of a column.



const unquote = (quoted) => quoted.slice(1, -1).replace(/\\([\\'`])/g, '$1');
const tokenize = (0,sql_tokens/* tokenizer */.OH)({
    text: /'(?:[^'\\]|\\.)*'|(?:PARTITION|ORDER|SAMPLE) BY\b|PRIMARY KEY\b|\w+(?=\()/,
    quotedName: /`(?:[^`\\]|\\.)*`/,
    unquote,
    // A name in capitals looks like a keyword, so only the words that start a clause are taken for one.
    bareName: (word) => (KEYWORDS.has(word) ? undefined : word),
});
const COLUMN_CLAUSES = {
    DEFAULT: 'default',
    EPHEMERAL: 'default',
    MATERIALIZED: 'generated column',
    ALIAS: 'generated column',
    TTL: 'ttl',
    CODEC: undefined,
    STATISTICS: undefined,
    COMMENT: undefined,
    SETTINGS: undefined,
};
const TABLE_CLAUSES = {
    ENGINE: 'engine',
    'PARTITION BY': 'partition key',
    'PRIMARY KEY': 'primary key',
    'ORDER BY': 'sorting key',
    'SAMPLE BY': 'sampling key',
    TTL: 'ttl',
    COMMENT: undefined,
    SETTINGS: undefined,
    DEFINER: undefined,
};
const ELEMENTS = { INDEX: 'index', CONSTRAINT: 'check', PROJECTION: 'projection' };
const KEYWORDS = new Set([...Object.keys({ ...COLUMN_CLAUSES, ...TABLE_CLAUSES, ...ELEMENTS }), 'AS']);
/** The place of the argument that names a database. All but Merge name a table in the next one. */
const DATABASE_ARGUMENT = { Distributed: 1, Buffer: 0, Merge: 0 };
const isString = (term) => typeof term === 'string' && term.startsWith("'");
const wordOf = (token) => token?.written.trim() ?? '';
function engineTerms([, name, ...list]) {
    const engine = wordOf(name);
    const parameters = (0,sql_tokens/* splitAtCommas */.EO)(list.slice(1, -1)).map(sql_tokens/* termsOf */.fd);
    // Each replicated table needs a path in Keeper of its own.
    if (/^(Replicated|Shared)/.test(engine) && isString(parameters[0]?.[0]))
        parameters.splice(0, 2);
    const place = DATABASE_ARGUMENT[engine] ?? parameters.length;
    const names = parameters.slice(place, place + (engine === 'Merge' ? 1 : 2)).flat();
    if (names.length > 0 && names.every(isString)) {
        const [database = '', table = ''] = names.map(unquote);
        parameters.splice(place, names.length, [{ path: [database, table] }]);
    }
    return [engine, ...parameters.flatMap((terms) => [',', ...terms])];
}
function clauseObjects(tokens, clauses, owner) {
    return (0,sql_tokens/* splitBefore */.u4)(tokens, (token) => Object.hasOwn(clauses, wordOf(token))).flatMap((clause) => {
        const [keyword, rest] = [wordOf(clause[0]), clause.slice(1)];
        if (!Object.hasOwn(clauses, keyword) || !clauses[keyword])
            return [];
        const terms = keyword === 'ENGINE' ? engineTerms(rest) : [keyword, ...(0,sql_tokens/* termsOf */.fd)((0,sql_tokens/* unwrapped */.DE)(rest))];
        return [{ sort: clauses[keyword], ...owner, shown: (0,sql_tokens/* textOf */.b6)(clause), terms }];
    });
}
/** A column, an index, a constraint or a projection. */
function elementObjects(tokens) {
    const [first, second] = (0,sql_tokens/* termsOf */.fd)(tokens);
    if ((0,schema_objects/* isReference */.A_)(first)) {
        const column = first.path.join('.');
        return clauseObjects(tokens, COLUMN_CLAUSES, { name: column, column });
    }
    const name = (0,schema_objects/* isReference */.A_)(second) ? second.path.join('.') : `${second}`;
    return [{ sort: ELEMENTS[`${first}`] ?? 'check', name, shown: (0,sql_tokens/* textOf */.b6)(tokens), terms: (0,sql_tokens/* termsOf */.fd)(tokens.slice(2)) }];
}
/** A dictionary names its source in strings, as in `DB 'shop' TABLE 'orders'`. */
function dictionaryTerms(tokens) {
    return tokens.map(({ term }, place) => {
        const key = wordOf(tokens[place - 1]);
        if (!isString(term) || !['DB', 'TABLE'].includes(key))
            return term;
        return { path: key === 'DB' ? [unquote(term), ''] : [unquote(term)] };
    });
}
/** A primary key that repeats the sorting key is what a table has anyway. */
function withoutImpliedKey(objects) {
    const keyOf = (sort) => JSON.stringify(objects.find((one) => one.sort === sort)?.terms.slice(1));
    return objects.filter(({ sort }) => sort !== 'primary key' || keyOf('primary key') !== keyOf('sorting key'));
}
function objectsOf({ name }, statement) {
    const all = tokenize(statement);
    const named = all.findIndex(({ term }) => (0,schema_objects/* isReference */.A_)(term) && term.path.length === 2);
    const [kind, tokens] = [(0,sql_tokens/* textOf */.b6)(all.slice(1, named)), all.slice(named + 1)];
    const isOuter = (token, word) => token.depth === 0 && token.term === word;
    const comment = tokens.findLastIndex((token, place) => isOuter(token, 'COMMENT') && isString(tokens[place + 1]?.term));
    if (comment >= 0)
        tokens.splice(comment, 2);
    if (kind === 'DICTIONARY')
        return [{ sort: 'engine', name, shown: (0,sql_tokens/* textOf */.b6)(tokens), terms: dictionaryTerms(tokens) }];
    const as = tokens.findIndex((token) => isOuter(token, 'AS'));
    const query = as < 0 ? [] : tokens.splice(as);
    const open = tokens.findIndex((token) => isOuter(token, '('));
    const close = open < 0 ? -1 : (0,sql_tokens/* closing */.ET)(tokens, open);
    // Before its columns, a materialized view says when it is refreshed and where it writes.
    const view = [...tokens.slice(0, Math.max(open, 0)), ...query];
    const definition = { name, shown: `${kind} ${(0,sql_tokens/* textOf */.b6)(view)}`, terms: [kind, ...(0,sql_tokens/* termsOf */.fd)(view)] };
    return [
        ...(0,sql_tokens/* splitAtCommas */.EO)(tokens.slice(open + 1, Math.max(close, 0))).flatMap(elementObjects),
        ...withoutImpliedKey(clauseObjects(tokens.slice(close + 1), TABLE_CLAUSES, { name })),
        ...(query.length > 0 ? [{ sort: kind === 'TABLE' ? 'engine' : 'view', ...definition }] : []),
    ];
}
async function schemaObjects(query, tables) {
    if (tables.length === 0)
        return [];
    const list = (values) => [...new Set(values)].map(dialect.text).join();
    const rows = await query(`
    select database, name, create_table_query from system.tables
    where database in (${list(tables.map(({ schema }) => schema))}) and name in (${list(tables.map(({ name }) => name))})`);
    const statements = new Map(rows.map(([schema, name, statement]) => [JSON.stringify([schema, name]), statement]));
    return tables.map((table) => {
        const statement = statements.get(JSON.stringify([table.schema, table.name]));
        if (statement)
            return objectsOf(table, statement);
        const fault = `its definition is hidden. The account needs GRANT SHOW COLUMNS ON ${qualified(table)}.`;
        return [(0,schema_objects/* hiddenObject */.y3)('engine', table.name, fault)];
    });
}

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/versions.js
var versions = __webpack_require__(9624);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/settings.js


/** Any other value could hide rows, bring replaced ones back, or change how values are spelled. */
const REQUIRED = {
    read_overflow_mode: 'throw',
    read_overflow_mode_leaf: 'throw',
    group_by_overflow_mode: 'throw',
    sort_overflow_mode: 'throw',
    result_overflow_mode: 'throw',
    timeout_overflow_mode: 'throw',
    timeout_overflow_mode_leaf: 'throw',
    set_overflow_mode: 'throw',
    join_overflow_mode: 'throw',
    transfer_overflow_mode: 'throw',
    distinct_overflow_mode: 'throw',
    extremes: '0',
    additional_table_filters: '{}',
    additional_result_filter: '',
    skip_unavailable_shards: '0',
    use_query_cache: '0',
    apply_deleted_mask: '1',
    apply_patch_parts: '1',
    optimize_move_to_prewhere_if_final: '0',
    do_not_merge_across_partitions_select_final: '0',
    enable_positional_arguments: '1',
    aggregate_functions_null_for_empty: '0',
    output_format_decimal_trailing_zeros: '0',
    // A definition, which reports show, may hold the password of another server.
    format_display_secrets_in_show_and_select: '0',
    date_time_output_format: 'simple',
};
/** Each of these has JSON print some numbers as strings. */
const QUOTING = ['64bit_integers', '64bit_floats', 'decimals'].map((kind) => `output_format_json_quote_${kind}`);
/** Sent where the account may. The catalog refuses what would be read wrongly without them. */
const WANTED = {
    final: '1',
    use_skip_indexes_if_final: '0',
    apply_row_policy_after_final: '1',
    ...Object.fromEntries(QUOTING.map((name) => [name, '0'])),
    output_format_json_quote_denormals: '1',
    // Keeps load balancers from dropping a query that is silent for minutes.
    send_progress_in_http_headers: '1',
    http_headers_progress_interval_ms: '30000',
    cancel_http_readonly_queries_on_client_close: '1',
};
/**
 * Sent with every query, because system.settings shows these as 0 whatever they are. An account that may change no
 * setting can still send the value that it has, and so fails exactly where its results would be cut.
 */
const UNCUT = { limit: '0', offset: '0' };
/**
 * Each query may reach another replica, which without this can lack the latest rows. It is for the Shared engines of
 * ClickHouse Cloud alone: with it, a ReplicatedMergeTree can fail, or leave out rows.
 */
const REQUIRED_OF_SHARED = { select_sequential_consistency: '1' };
const READ = [
    ...Object.keys({ ...REQUIRED, ...REQUIRED_OF_SHARED, ...WANTED }),
    'readonly',
    'cloud_mode',
    'cloud_mode_engine',
];
const refuseOldVersion = (version) => (0,versions/* refuseOlder */.z)('ClickHouse', version, '24.8');
// One row, so that a profile's `max_result_rows` cannot cut it.
const SETTINGS_QUERY = `
  select toJSONString(groupArray([name, value, toString(readonly)])), version() from system.settings
  where name in (${READ.map(dialect.text)})`;
function settingsToSend([row]) {
    refuseOldVersion(row?.[1] ?? '');
    const current = JSON.parse(row?.[0] ?? '[]');
    const currentValue = (setting) => current.find(([name]) => name === setting)?.[1];
    const readonly = currentValue('readonly');
    if (readonly === undefined) {
        throw new Error("the account's profile hides rows from results. Use one with no filter or overflow mode.");
    }
    // From 2 on, the engine of every MergeTree table is a Shared one.
    const isShared = currentValue('cloud_mode') === '1' && Number(currentValue('cloud_mode_engine')) >= 2;
    const required = { ...REQUIRED, ...(isShared && REQUIRED_OF_SHARED) };
    const settings = { ...UNCUT };
    for (const [name, value, isLocked] of current) {
        const wanted = name === 'readonly' && value === '0' ? '2' : (required[name] ?? WANTED[name] ?? value);
        if (value === wanted)
            continue;
        if (readonly !== '1' && isLocked === '0')
            settings[name] = wanted;
        else if (name in required) {
            throw new Error(`the account is locked to ${name}=${value}, which could give a wrong result. Set it to '${wanted}', or use readonly=2.`);
        }
    }
    return settings;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/catalog.js








const NOT_FINAL = 'it may stand for a table that merges rows, which a readonly=1 account cannot read as FINAL through it. ' +
    "Set final=1 in the account's profile, or use readonly=2.";
const SKIPS_SHARDS = 'it has skip_unavailable_shards set, so rows could be left out without notice. Use a Distributed table without it.';
const MAY_BE_STALE = "a replica may lack its latest rows. Set select_sequential_consistency=1 in the account's profile.";
const NAN_AS_NULL = "its NaN and infinities would be read as null. Set output_format_json_quote_denormals=1 in the account's profile.";
/** Besides integers, the types whose values have a literal that sorts exactly as they do. */
const SORTED_TYPES = /^(UUID|String|Date(32)?|DateTime(64)?)$/;
const WATCHED_SETTINGS = ['final', 'select_sequential_consistency', 'output_format_json_quote_denormals', ...QUOTING];
/** An account that may change no setting prints JSON as its profile says. */
function jsonFault({ name }, settingsOn) {
    const quoting = QUOTING.find((setting) => settingsOn.includes(setting));
    if (quoting)
        return `its numbers would be read as strings. Set ${quoting}=0 in the account's profile.`;
    // JSON text has no NaN, so only a path that is declared a float can hold one.
    return /JSON\(.*Float/s.test(name) && !settingsOn.includes('output_format_json_quote_denormals')
        ? NAN_AS_NULL
        : undefined;
}
function toColumn([, , name, spelled, , defaultKind], settingsOn, storedBy) {
    const type = (0,types/* valueType */._x)(spelled);
    const sorting = type.kind === 'integer' ? 'integer' : SORTED_TYPES.test(type.base) ? `clickhouse ${type.name}` : undefined;
    const fault = (0,types/* holdsJson */.hz)(type) && jsonFault(type, settingsOn);
    return {
        name,
        type: fault ? { ...type, fault } : type,
        nullable: (0,types/* isNullable */.wD)(spelled),
        sorting: name === storedBy ? sorting : undefined,
        writer: ['ALIAS', 'MATERIALIZED'].includes(defaultKind) ? 'generated' : undefined,
    };
}
function toTable(name, table, columns) {
    if (!table)
        return (0,sql_faults/* dropped */.p)(name, 'clickhouse');
    const [, , engine, sortingKey, rows, server, listed, skipsShards] = table;
    const settingsOn = listed.split(',');
    const lacksFinal = INDIRECT_ENGINES.test(engine) && !settingsOn.includes('final');
    const mayBeStale = engine.startsWith('Shared') && !settingsOn.includes('select_sequential_consistency');
    // A key of one column keeps the parentheses that it was declared with.
    const order = (0,types/* splitArguments */.vj)(sortingKey).map((part) => (0,types/* unquote */._n)(part.replace(/^\((.*)\)$/s, '$1')));
    const place = (column) => (order.includes(column) ? order.indexOf(column) : order.length);
    const sorted = columns.filter(([, , , , isInKey]) => isInKey === '1').map(([, , column]) => column);
    return {
        ...name,
        engine: 'clickhouse',
        storage: engine,
        nativeHash: 'clickhouse',
        identity: JSON.stringify([server, name.schema, name.name]),
        columns: columns.map((column) => toColumn(column, settingsOn, order[0])),
        primaryKey: [],
        uniqueKeys: [],
        sortingKey: sorted.sort((a, b) => place(a) - place(b)),
        indexed: order.slice(0, 1),
        storedBy: order[0],
        rows: rows === null ? undefined : Number(rows),
        fault: skipsShards === '1' ? SKIPS_SHARDS : lacksFinal ? NOT_FINAL : mayBeStale ? MAY_BE_STALE : undefined,
    };
}
const catalog = {
    computed: computed,
    incarnations: incarnations,
    objects: schemaObjects,
    schemas: 'select name from system.databases',
    async tables(query, { schema }, everySchema) {
        const inHome = `database = ${schema === undefined ? 'currentDatabase()' : dialect.text(schema)}`;
        const rows = await query(`
      select database, name, toUInt8(${inHome}), toUInt8(engine like '%View'), toUInt8(engine = 'Dictionary' or name like '.inner%')
      from system.tables
      where not is_temporary and (${inHome} ${everySchema ? "or lower(database) not in ('system', 'information_schema')" : ''})`);
        return rows.map(([schema, name, isHome, isView, isDerived]) => ({
            schema,
            name,
            inDefaultSchema: isHome === '1',
            derived: isDerived === '1',
            isView: isView === '1',
        }));
    },
    async describe(query, names) {
        const list = (values) => [...new Set(values)].map(dialect.text).join();
        const within = (column) => `database in (${list(names.map(({ schema }) => schema))}) and ${column} in (${list(names.map(({ name }) => name))})`;
        const tables = await query(`
      select database, name, engine, sorting_key, toString(total_rows),
        concat(toString(serverUUID()), hostName(), toString(uuid)),
        (select arrayStringConcat(groupArray(name), ',') from system.settings
         where value = '1' and name in (${list(WATCHED_SETTINGS)})),
        toUInt8(match(engine_full, '(?i)skip_unavailable_shards = .?(1|true)'))
      from system.tables where ${within('name')}`);
        const columns = await query(`
      select database, table, name, type, is_in_sorting_key, default_kind from system.columns
      where ${within('table')} and default_kind != 'EPHEMERAL' order by position`);
        const idOf = ([schema, table]) => JSON.stringify([schema, table]);
        const [tableOf, columnsOf] = [(0,groups/* groupBy */.$)(tables, idOf), (0,groups/* groupBy */.$)(columns, idOf)];
        return names.map((name) => {
            const id = idOf([name.schema, name.name]);
            return toTable(name, tableOf.get(id)?.[0], columnsOf.get(id) ?? []);
        });
    },
};

// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
// EXTERNAL MODULE: external "node:https"
var external_node_https_ = __webpack_require__(4708);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./node_modules/@clickhouse/client/dist/index.js
var dist = __webpack_require__(5671);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/errors.js
var errors = __webpack_require__(1277);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/network.js
var network = __webpack_require__(4211);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/reader.js
var reader = __webpack_require__(4610);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tls.js
var tls = __webpack_require__(1508);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/response.js

const ROW_START = '\t\t[';
const EXCEPTION = /Code: \d+\. [^\n]*/;
const MOST_FRAME_CHARACTERS = 2 ** 20;
/**
 * Streams the rows of a JSONCompact response, which has one on each line. An error can arrive under HTTP 200, and
 * a proxy can end a response early, so the result counts only if the rest of it parses and gives the same row count.
 */
async function readResponse(stream, onRow) {
    let frame = '';
    let rows = 0;
    let unfinished = '';
    try {
        for await (const chunk of stream.setEncoding('utf8')) {
            const lines = chunk.split('\n');
            lines[0] = unfinished + lines[0];
            unfinished = lines.pop();
            for (const line of lines) {
                const row = line.startsWith(ROW_START) ? (scanRow(line) ?? parseRow(line)) : undefined;
                if (row) {
                    rows += 1;
                    onRow(row);
                }
                else if (frame.length < MOST_FRAME_CHARACTERS) {
                    frame += `${line}\n`;
                }
            }
        }
    }
    catch (error) {
        // Newer servers break the connection after they have reported an error.
        if (!EXCEPTION.test(frame + unfinished))
            throw error;
    }
    frame += unfinished;
    const whole = parse(frame);
    // A whole response names its columns, which may look like anything.
    const exception = whole ? whole.exception : EXCEPTION.exec(frame)?.[0];
    if (exception)
        throw Object.assign(new Error(exception), { code: /^Code: (\d+)/.exec(exception)?.[1] });
    if (whole?.rows !== rows)
        throw new errors/* PassingError */.aB("the server's response was cut short.");
}
function parse(json) {
    try {
        return JSON.parse(json);
    }
    catch {
        return undefined;
    }
}
/** Digits past 2^53 survive, because the dialect has every such value turned into a string. */
function parseRow(line) {
    const cells = parse(line.replace(/,$/, ''));
    return cells?.map((cell) => (cell === null ? null : String(cell)));
}
/** The same for a plain line, at a third of the cost: JSON.parse would intern every short key. */
function scanRow(line) {
    const closing = line.length - (line[line.length - 1] === ',' ? 2 : 1);
    if (line[closing] !== ']' || line.includes('\\'))
        return undefined;
    const row = [];
    for (let at = ROW_START.length;; at += 2) {
        const from = at;
        if (line[from] === '"') {
            at = line.indexOf('"', from + 1) + 1;
            row.push(line.slice(from + 1, at - 1));
        }
        else {
            while (at < closing && line[at] !== ',')
                at += 1;
            row.push(line.startsWith('null', from) ? null : line.slice(from, at));
        }
        if (at === closing)
            return row;
        if (at <= from || line[at] !== ',' || line[at + 1] !== ' ')
            return undefined;
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/connection.js











/** Too many queries at once, network errors, timeouts between servers, and a query stopped by a shutdown. */
const PASSING_CODES = new Set(['202', '209', '210', '279', '236']);
/** A server runs one query at a time under each id. */
const ID_IN_USE = '216';
/** KILL QUERY needs SELECT on system.processes. */
const ACCESS_DENIED = '497';
/** A limit on rows, time or memory, a write, and a missing right. */
const VALUE_FREE = /^(158|159|241|164|497)$/;
/** An unknown function or setting. */
const UNKNOWN_NAME = new Set(['46', '115']);
const LOST = /socket hang up|aborted|Premature close|Bad Gateway|Service (Temporarily )?Unavailable|Gateway Time-?out/i;
/** A progress header arrives every 30 seconds, and Node's default limit would be reached within the hour. */
const MOST_HEADER_BYTES = 4 * 2 ** 20;
const codeOf = (error) => error.code;
function fail(error) {
    if (error instanceof errors/* PassingError */.aB)
        throw error;
    if (codeOf(error) === ID_IN_USE) {
        throw new errors/* PassingError */.aB('a query whose connection was lost is still running, and was not started again beside itself. ' +
            'To let it be stopped, use readonly=2 or grant SELECT on system.processes.');
    }
    if (/Cannot modify '(limit|offset)'|Setting (limit|offset) should/.test((0,errors/* messageOf */.bD)(error))) {
        throw new Error('the account is locked to a limit or offset, which would cut results. Set both to 0.');
    }
    const failure = (0,network/* classify */.L8)(error, (code, message) => PASSING_CODES.has(code) || LOST.test(message), VALUE_FREE);
    // The server goes on to quote the whole query, or to explain how to reset a password.
    failure.message = failure.message
        .replace(/(\s+In scope |:? while executing|\n\n|\. Expected one of).*/is, '.')
        .replace(/([.?])\.*\s*$/, '$1');
    throw failure;
}
/** Node's own agent turns TCP keep-alive on only once a TLS socket's first response has ended. */
class TlsAgent extends external_node_https_.Agent {
    createConnection(...parameters) {
        return super.createConnection(...parameters).setKeepAlive(true, network/* KEEP_ALIVE_MS */.t5);
    }
}
async function connection_open(endpoint, tls) {
    // An idle socket is dropped before a server with the shortest default keep-alive would drop it.
    const keepAlive = { keepAlive: true, keepAliveMsecs: network/* KEEP_ALIVE_MS */.t5, timeout: 2500 };
    const agent = tls ? new TlsAgent({ ...keepAlive, ...tls }) : new external_node_http_.Agent(keepAlive);
    const client = (0,dist/* createClient */.UU)({
        url: `${tls ? 'https' : 'http'}://${(0,external_node_net_.isIPv6)(endpoint.host) ? `[${endpoint.host}]` : endpoint.host}:${endpoint.port}`,
        username: endpoint.user,
        password: endpoint.password(),
        database: endpoint.database,
        application: 'rowgate',
        http_agent: agent,
        // An aggregate says nothing until it is done; the run's own timeout is the limit.
        request_timeout: 2 ** 31 - 1,
        max_response_headers_size: MOST_HEADER_BYTES,
        log: { level: dist/* ClickHouseLogLevel */.P1.OFF },
    });
    let settings = UNCUT;
    async function send(sql, onRow, request) {
        const { stream } = await client.exec({
            query: `${sql}\nformat JSONCompact`,
            clickhouse_settings: settings,
            ...request,
        });
        await readResponse(stream, onRow);
    }
    const deadline = AbortSignal.timeout(endpoint.connectTimeoutMs);
    const ask = (sql) => (0,reader/* collect */.F)((text, onRow) => send(text, onRow, { abort_signal: deadline }), sql);
    try {
        const current = await ask(SETTINGS_QUERY).catch(async (error) => {
            if (!UNKNOWN_NAME.has(codeOf(error) ?? ''))
                throw error;
            settings = {};
            refuseOldVersion(String(await ask('select version()')));
            throw error;
        });
        settings = settingsToSend(current);
    }
    catch (error) {
        agent.destroy();
        throw deadline.aborted ? (0,network/* loginTimeout */.lM)() : error;
    }
    return {
        query: (sql, onRow, query_id) => send(sql, onRow, { query_id }).catch(fail),
        async stopQueries(prefix) {
            const query = `kill query where startsWith(query, ${dialect.text(prefix)}) async`;
            // Where that is denied, a query's id still keeps its next try from starting until it has ended.
            await client.command({ query }).catch((error) => codeOf(error) === ACCESS_DENIED || fail(error));
        },
        close: () => agent.destroy(),
    };
}
function connect(endpoint) {
    const meansNoTls = (error) => error.code === 'EPROTO';
    return (0,tls/* negotiateTls */.U)(endpoint, (tls) => connection_open(endpoint, tls), meansNoTls).catch(fail);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/clickhouse/index.js




const engine = { connect: connect, catalog: withAccessChecks(catalog), dialect: dialect };


/***/ }),

/***/ 6102:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _n: () => (/* binding */ unquote),
/* harmony export */   _x: () => (/* binding */ valueType),
/* harmony export */   hz: () => (/* binding */ holdsJson),
/* harmony export */   vj: () => (/* binding */ splitArguments),
/* harmony export */   wD: () => (/* binding */ isNullable)
/* harmony export */ });
const FAMILIES = [
    ['integer', /^U?Int(8|16|32|64)$/],
    // Too wide for the ranges of an integer key.
    ['decimal', /^U?Int(128|256)$|^Decimal/],
    ['boolean', /^Bool$/],
    ['float', /^B?Float\d+$/],
    ['string', /^(Fixed)?String$/],
    ['text', /^Enum|^IPv[46]$/],
    ['uuid', /^UUID$/],
    ['date', /^Date(32)?$/],
    ['time', /^Time(64)?$/],
    ['instant', /^DateTime(32|64)?$/],
    ['json', /^JSON$/],
];
const GEOMETRIES = new Map([
    ['Point', 'Tuple(Float64, Float64)'],
    ['Ring', 'Array(Point)'],
    ['LineString', 'Array(Point)'],
    ['Polygon', 'Array(Ring)'],
    ['MultiLineString', 'Array(LineString)'],
    ['MultiPolygon', 'Array(Polygon)'],
]);
/** JSON prints such a path without its zone, so it can meet only the very same type. */
const LOCAL_TIME = /DateTime\w*\((\d, )?'(?!UTC')/;
const TOKEN = /'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|./gs;
const MEMBER_NAME = /^(`(?:[^`\\]|\\.)*`|\w+) +/;
/** The arguments of a type, split at the commas that no quote or parenthesis encloses. */
function splitArguments(list) {
    const found = [''];
    let depth = 0;
    for (const [token] of list.matchAll(TOKEN)) {
        depth += token === '(' ? 1 : token === ')' ? -1 : 0;
        if (token === ',' && depth === 0)
            found.push('');
        else
            found[found.length - 1] += token;
    }
    return found.map((argument) => argument.trim()).filter(Boolean);
}
const holdsJson = ({ base, items = [] }) => base.startsWith('JSON') || items.some(holdsJson);
const isNullable = (spelled) => /^(LowCardinality\()?Nullable\(/.test(spelled);
const unquote = (name) => name.replace(/^`(.*)`$/s, '$1').replace(/\\(.)/gs, '$1');
function memberType(declared) {
    const [prefix = '', name] = MEMBER_NAME.exec(declared) ?? [];
    return { ...valueType(declared.slice(prefix.length)), ...(name && { member: unquote(name) }) };
}
function valueType(name) {
    const [, base = '', list = ''] = /^(\w+)(?:\((.*)\))?$/s.exec(GEOMETRIES.get(name) ?? name) ?? [];
    const parts = splitArguments(list);
    switch (base) {
        case 'Nullable':
        case 'LowCardinality':
        case 'SimpleAggregateFunction':
            return valueType(parts.at(-1));
        case 'Array':
            return { kind: 'list', name, base, items: parts.map(valueType) };
        case 'Tuple':
            return { kind: 'record', name, base, items: parts.map(memberType) };
        case 'Map':
        case 'Nested':
            return { kind: 'list', name, base, items: [valueType(`Tuple(${list})`)] };
    }
    const isLocalJson = base === 'JSON' && LOCAL_TIME.test(list);
    const kind = isLocalJson ? undefined : FAMILIES.find(([, pattern]) => pattern.test(base))?.[0];
    // These print without their zone, or as the nearest value within the printable range.
    if (kind && ['date', 'time', 'instant', 'json'].includes(kind))
        return { kind, name, base, printsLossily: true };
    // The binary form of a Variant or an aggregate's state means something only beside its full type.
    return kind ? { kind, name, base } : { kind: 'other', name, base: base === 'Dynamic' ? base : name, isBinary: true };
}


/***/ }),

/***/ 4955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HA: () => (/* binding */ findFaults),
/* harmony export */   p: () => (/* binding */ dropped),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1277);

/** The message of a failure that is the table's own. One that may pass says nothing of the table. */
function causeOf(error) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .PassingError */ .aB)
        throw error;
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
}
/** Asks about all the tables at once, which as a rule clears them, and otherwise by halves. */
async function findFaults(names, causeAmong) {
    const cause = await causeAmong(names);
    if (!cause)
        return [];
    if (names.length === 1)
        return names.map((name) => [name, cause]);
    const halves = [names.slice(0, names.length / 2), names.slice(names.length / 2)];
    return (await Promise.all(halves.map((half) => findFaults(half, causeAmong)))).flat();
}
/** Stands for a table that was listed, and was gone by the time that it was described. */
function dropped(name, engine) {
    const fault = 'it was dropped during the run.';
    const keys = { primaryKey: [], uniqueKeys: [], sortingKey: [], indexed: [] };
    return { ...name, engine, identity: `${name.schema}.${name.name}`, columns: [], ...keys, fault };
}


/***/ }),

/***/ 4211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L8: () => (/* binding */ classify),
/* harmony export */   lM: () => (/* binding */ loginTimeout),
/* harmony export */   t5: () => (/* binding */ KEEP_ALIVE_MS)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1277);

/** After so long a silence, TCP starts to probe whether the peer is still there. */
const KEEP_ALIVE_MS = 30_000;
const PASSING = new Set([
    'ECONNREFUSED',
    'ECONNRESET',
    'ECONNABORTED',
    'EPIPE',
    'ETIMEDOUT',
    'EHOSTUNREACH',
    'EAI_AGAIN',
]);
const loginTimeout = () => new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .PassingError */ .aB('the server did not answer in time. If it has to wake up first, raise connect_timeout in the URL.');
/** Marks a driver's error as passing, where the network failed or a retry may help, or else by its code as value-free. */
function classify(error, isPassing, valueFree) {
    const { code = '' } = error;
    const message = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error);
    if (code === 'ENOTFOUND')
        return new Error('the host name is unknown.');
    const Kind = PASSING.has(code) || isPassing(code, message) ? _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .PassingError */ .aB : valueFree.test(code) ? _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ValueFreeError */ .sy : Error;
    return new Kind(message, { cause: error });
}


/***/ }),

/***/ 1508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ negotiateTls)
/* harmony export */ });
const UNKNOWN_ISSUER = /self.signed certificate|unable to (get (local )?issuer|verify the first) certificate/i;
const withoutTls = new WeakSet();
/** For the servers whose CA Node does not know. Parsing the system's list would slow every other login down. */
const fallbackRoots = new WeakMap();
/** Opens a connection as libpq would for the endpoint's `sslmode`. Only `prefer` ever falls back to plain text. */
async function negotiateTls(endpoint, open, meansNoTls) {
    const { sslMode, ca = fallbackRoots.get(endpoint), clientCertificate } = endpoint;
    if (sslMode === 'disable' || withoutTls.has(endpoint))
        return open();
    try {
        return await open({
            rejectUnauthorized: sslMode.startsWith('verify'),
            ...(sslMode !== 'verify-full' && { checkServerIdentity: () => undefined }),
            ...(ca && { ca }),
            ...(clientCertificate && { cert: clientCertificate.cert, key: clientCertificate.key() }),
        });
    }
    catch (error) {
        const { code = '', message } = error;
        if (meansNoTls(error)) {
            if (sslMode !== 'prefer') {
                throw new Error(`the server offers no TLS, which sslmode=${sslMode} needs. To go without, add sslmode=disable.`);
            }
            withoutTls.add(endpoint);
            return open();
        }
        if (ca === undefined && UNKNOWN_ISSUER.test(message)) {
            const { systemRoots } = await __webpack_require__.e(/* import() */ 136).then(__webpack_require__.bind(__webpack_require__, 9136));
            fallbackRoots.set(endpoint, systemRoots());
            return negotiateTls(endpoint, open, meansNoTls);
        }
        if (/altnames/i.test(message)) {
            throw new Error(`${message}. Use the host name that it was issued for, or give its own CA with sslmode=verify-ca.`);
        }
        if (!/certificate/i.test(message) || /^\d|^ER_/.test(code))
            throw error;
        throw new Error(`${message}. Give its CA in source-ca or target-ca, and use the host name that it was issued for.`);
    }
}


/***/ }),

/***/ 5991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unwrapped),
/* harmony export */   EO: () => (/* binding */ splitAtCommas),
/* harmony export */   ET: () => (/* binding */ closing),
/* harmony export */   OH: () => (/* binding */ tokenizer),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   u4: () => (/* binding */ splitBefore)
/* harmony export */ });
const WORD = /[A-Za-z_\P{ASCII}][\w$\P{ASCII}]*/u;
const NUMBER = /\d[\w.]*/;
function tokenizer(syntax) {
    const part = `(?:${syntax.quotedName.source}|${WORD.source})`;
    const parts = new RegExp(`(${syntax.quotedName.source})|${WORD.source}|(?<=\\.)$`, 'gsu');
    const kinds = [
        `(?<comment>${syntax.comment?.source ?? '(?!)'})`,
        syntax.text.source,
        NUMBER.source,
        `(?<name>${part}(?:\\.${part})*\\.?)`,
        '::|\\S',
    ];
    const pattern = new RegExp(`\\s*(?:${kinds.join('|')})`, 'gsuy');
    function termOf(name) {
        const path = [...name.matchAll(parts)].map(([word, quoted]) => quoted ? syntax.unquote(quoted) : (syntax.bareName(word) ?? { keyword: word }));
        if (path.length === 1 && typeof path[0] !== 'string')
            return name;
        return { path: path.map((one) => (typeof one === 'string' ? one : one.keyword)) };
    }
    return (sql) => {
        const tokens = [];
        let depth = 0;
        for (const { 0: written, groups } of sql.matchAll(pattern)) {
            if (groups?.comment)
                continue;
            const term = groups?.name ? termOf(groups.name) : written.trimStart();
            if (term === ')' || term === ']')
                depth--;
            tokens.push({ term, written, depth });
            if (term === '(' || term === '[')
                depth++;
        }
        return tokens;
    };
}
const termsOf = (tokens) => tokens.map(({ term }) => term);
const textOf = (tokens) => tokens
    .map(({ written }) => written)
    .join('')
    .trim();
/** The place of the bracket that closes the one at `open`. */
function closing(tokens, open) {
    let place = open + 1;
    while (place < tokens.length && tokens[place]?.depth !== tokens[open]?.depth)
        place++;
    return place;
}
/** Without brackets around the whole, which servers keep or drop as they please. */
function unwrapped(tokens) {
    const isWrapped = tokens[0]?.term === '(' && closing(tokens, 0) === tokens.length - 1;
    return isWrapped ? unwrapped(tokens.slice(1, -1)) : tokens;
}
/** Starts a new piece at each token that passes the test and is in no further brackets. */
function splitBefore(tokens, startsPiece) {
    const pieces = [];
    for (const [place, token] of tokens.entries()) {
        if (place === 0 || (token.depth === tokens[0]?.depth && startsPiece(token, place)))
            pieces.push([]);
        pieces.at(-1)?.push(token);
    }
    return pieces;
}
const splitAtCommas = (tokens) => splitBefore(tokens, ({ term }) => term === ',').map((piece, place) => piece.slice(place === 0 ? 0 : 1));


/***/ }),

/***/ 9624:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ refuseProduct),
/* harmony export */   z: () => (/* binding */ refuseOlder)
/* harmony export */ });
// Servers that speak an engine's protocol, and that would fail later with some obscure error, or be read wrongly.
function refuseProduct(product, reason) {
    throw new Error(`it is ${product}, which is not supported: ${reason}. Export its tables to CSV, and compare the files.`);
}
/** A version that does not start with a number is given the benefit of the doubt. */
function refuseOlder(product, version, oldest) {
    const number = /^\d+(\.\d+)*/.exec(version)?.[0];
    if (number && number.localeCompare(oldest, 'en', { numeric: true }) < 0) {
        throw new Error(`it is ${product} ${number}, and rowgate needs ${oldest} or later.`);
    }
}


/***/ })

};
