export const id = 417;
export const ids = [417];
export const modules = {

/***/ 4798:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  engine: () => (/* binding */ engine)
});

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/computed.js
var computed = __webpack_require__(1830);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/faults.js
var faults = __webpack_require__(4955);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/versions.js
var versions = __webpack_require__(9624);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/values.js
var values = __webpack_require__(1052);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/conditions.js
var conditions = __webpack_require__(5751);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/hashes.js
var hashes = __webpack_require__(9757);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/hash.js
// The native hash. docs/how-it-works.md gives the argument for its soundness.


const mix = (integer) => `hashint4extended(0, ${integer})`;
const ofInt4 = (value, seed) => `hashint4extended(${value}::int4, ${seed})`;
const ofText = (value, seed) => `hashtextextended(${value}::text collate "C", ${seed})`;
// Zero gives the seed itself, which is as good as any other random number. -0 and all NaNs are made alike.
const ofFloat = (value, seed) => `hashfloat8extended(${value}::float8, ${seed})`;
// Before version 18, bytes can be hashed only as the element of an array, which takes NULL for 0 and adds 31.
const ofBytes = (value, seed, { version }) => version >= 18
    ? `(coalesce(hashbyteaextended(${value}, ${seed}), 0) + 31)`
    : `hash_array_extended(array[${value}], ${seed})`;
const ofSent = (type) => (value, ...rest) => ofBytes(`${type}_send(${value})`, ...rest);
/** PostgreSQL's own hashes of 64-bit values fold them to 32 bits, so those are never used. */
const RAW = new Map([
    ['bool', ofInt4],
    ['int2', ofInt4],
    ['int4', ofInt4],
    ['int8', (value, seed) => mix(`${value} # ${seed}`)],
    ['float4', ofFloat],
    ['float8', ofFloat],
    ['numeric', ofNumeric],
    ['uuid', (value, seed) => `uuid_hash_extended(${value}, ${seed})`],
    ['bytea', (value, ...rest) => ofBytes(`${value}::bytea`, ...rest)],
    ['date', (value, seed) => `hash_array_extended(array[${value}::date], ${seed})`],
    ['time', ofSent('time')],
    ['timestamp', ofSent('timestamp')],
    ['timestamptz', ofSent('timestamptz')],
]);
/** An array of these, or of an enum, prints alike exactly where it is equal, and printing is five times as fast as unnesting. */
const PRINTED_IN_ARRAYS = new Set(['text', 'varchar', 'uuid', 'bool', 'int2', 'int4', 'int8']);
function rawHashOf({ base, items: [item] = [] }) {
    // Two databases may give one name to domains over different types.
    const isPrinted = base === 'array' && item && (item.base === 'enum' || (!item.storage && PRINTED_IN_ARRAYS.has(item.base)));
    return isPrinted ? ofText : RAW.get(base);
}
/** The built-in hash covers digits and weight. It ignores the sign, and takes NaN for infinity. */
function ofNumeric(value, seed, { typeName }) {
    const canBeInfinite = !typeName.startsWith('numeric(');
    const sign = `numeric_cmp(${value}, 0)${canBeInfinite ? ` + (${value} = 'NaN')::int` : ''}`;
    return `hashint4extended(${sign}, hash_numeric_extended(${value}, ${seed}))`;
}
const random = (salt, purpose) => `(${(0,external_node_crypto_.hash)('sha256', salt + purpose, 'buffer').readBigInt64BE()})`;
/** Each column has a seed of its own, so that no value can stand in for its neighbour. */
function nativeKeyHash(dialect, version, fields, salt) {
    const terms = fields.map((field, index) => {
        const { column, raw } = field;
        const seed = random(salt, `seed ${index}`);
        const ofRaw = raw ? rawHashOf(column.type) : undefined;
        const term = ofRaw?.(dialect.name(column.name), seed, { typeName: column.type.name, version }) ??
            ofText(`(${(0,hashes/* canonicalOf */.qe)(dialect, field)})`, seed);
        return `coalesce(${term}, ${random(salt, `null ${index}`)})`;
    });
    return `(${terms.join(' # ') || '0::int8'})`;
}
/** Without the last mix, a value that moves from one row to another could leave the sum as it was. */
const nativeHash = (...parameters) => mix(nativeKeyHash(...parameters));

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/dialect.js




const OLDEST_VERSION = 14;
const PROBED_PAGES = 48;
const MANY_PARTITIONS = 50;
/** A function takes at most 100 arguments. */
const VALUES_IN_A_CALL = 99;
/** Their cast to text is what they print; other types' casts may add or drop something. */
const CAST_AS_PRINTED = new Set(['text', 'varchar', 'bpchar', 'name', 'citext', 'enum', 'uuid', 'json', 'jsonb']);
/** A materialized view that was made `WITH NO DATA` has no rows, and the server refuses to scan it. */
const UNFILLED = 'unfilled materialized view';
const qualified = ({ schema, name }) => `${dialect.name(schema)}.${dialect.name(name)}`;
/** As text, an offset would be read with POSIX's opposite sign. */
const atTimeZone = (value, zone) => `${value} at time zone ${/^[+-]/.test(zone) ? 'interval ' : ''}${dialect.text(zone)}`;
/** Bytes as PostgreSQL reads them, from bytes as reports show them. */
const byteaInput = (shown) => shown.replace(/^0x/, '\\x');
/** What is computed from the bytes of a text, as the server's version and encoding allow. */
function onBytes(version, encoding) {
    // SQL_ASCII names no encoding, so its bytes are taken as they are.
    const bytes = (text) => `convert_to(${text}, '${encoding === 'SQL_ASCII' ? encoding : 'UTF8'}')`;
    return {
        byteLength: (text) => `octet_length(${encoding === 'UTF8' ? text : bytes(text)})`,
        hex: (text) => `encode(${bytes(text)}, 'hex')`,
        sha256: (text) => `encode(sha256(${bytes(text)}), 'hex')`,
        sha256Word(text, word) {
            const eight = `substr(sha256(${bytes(text)}), ${word * 8 + 1}, 8)`;
            return version >= 18 ? `${eight}::int8` : `('x' || encode(${eight}, 'hex'))::bit(64)::int8`;
        },
    };
}
function scalar(value, type, form) {
    if (form.reading === 'midnight')
        return `${value}::timestamp::text`;
    if (form.reading === 'address' || form.reading === 'ipv6') {
        const prefix = form.reading === 'ipv6' ? `case family(${value}) when 4 then '::ffff:' else '' end || ` : '';
        return `(${prefix}abbrev(${value}::inet))`;
    }
    switch (type.kind) {
        case 'boolean':
            return `${value}::int::text`;
        case 'decimal':
            return `trim_scale(${value}::numeric)::text`;
        case 'float':
            // A computed NaN has other bits than a literal one, and adding zero turns -0 into 0.
            return `('f' || encode(float8send(case when ${value} = 'NaN' then 'NaN' else ${value}::float8 + 0 end), 'hex'))`;
        case 'bytes':
            return `encode(${value}, 'hex')`;
        case 'instant':
            // Not the session's zone, since people run the report's queries in sessions of their own.
            return `(${atTimeZone(value, form.zone ?? '+00:00')})::text`;
        case 'uuid':
            return form.kind === 'bytes' ? `encode(uuid_send(${value}), 'hex')` : `${value}::text`;
        case 'text':
        case 'other': {
            const text = CAST_AS_PRINTED.has(type.base) ? `${value}::text` : dialect.spelling(value, type);
            // rtrim takes a text apart into characters, which costs a quarter of a pass.
            if (form.dropsPadding)
                return `case when ${text} collate "C" like '% ' then rtrim(${text}, ' ') else ${text} end`;
            return form.kind === 'uuid' ? `lower(${text} collate "C")` : text;
        }
        default:
            return `${value}::text`;
    }
}
function list(value, type, form) {
    const element = dialect.canonical('element.value', type.items?.[0], form.items?.[0]);
    // In the select list, unnest keeps a composite element in one piece.
    const items = `array(select ${(0,hashes/* item */.AS)(dialect, element)} from (select unnest(${value}) as value) element)`;
    const isPlain = `array_ndims(${value}) = 1 and array_lower(${value}, 1) = 1`;
    const bounds = type.base === 'array' ? `case when not (${isPlain}) then array_dims(${value}) || '=' end` : "''";
    return `concat(${bounds}, array_to_string(${items}, ''))`;
}
function record(value, type, form) {
    const items = (0,values/* membersOf */.lS)(type, form).map(({ type: part, form: partForm }) => {
        const member = type.base === 'range' ? `${part.member}(${value})` : `(${value}).${dialect.name(part.member ?? '')}`;
        return (0,hashes/* item */.AS)(dialect, dialect.canonical(member, part, partForm));
    });
    return ["''", ...items].join(' || ');
}
const pages = {
    within: ({ from = '0', before }) => `ctid >= '(${from},0)'${before ? ` and ctid < '(${before},0)'` : ''}`,
    // Sorted by the column, the rows of an ordered table pass through each page once. Statistics may be stale or absent.
    areOrdered(table, column) {
        const percent = Math.min(100, (100 * PROBED_PAGES) / (table.pages ?? []).reduce((sum, count) => sum + count, 0));
        return `select (count(*) filter (where page is distinct from previous) between 1 and 1.5 * count(distinct page))::int
      from (select page, lag(page) over (order by value, page) as previous
        from (select ${column} as value, tableoid::int8 << 31 | (ctid::text::point)[0]::int8 as page
          from ${qualified(table)} tablesample system (${percent})) sampled) sorted`;
    },
};
const nativeHashes = (version) => ({
    nativeHash(fields, salt) {
        return nativeHash(this, version, fields, salt);
    },
    nativeKeyHash(fields, salt) {
        return nativeKeyHash(this, version, fields, salt);
    },
});
const dialect = {
    name: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
    text(value) {
        const quoted = `'${value.replaceAll("'", "''")}'`;
        return value.includes('\\') ? `E${quoted.replaceAll('\\', '\\\\')}` : quoted;
    },
    literal({ type }, _form, shown) {
        if (type.kind === 'integer' && /^-?\d+$/.test(shown))
            return shown;
        return dialect.text(type.kind === 'bytes' ? byteaInput(shown) : shown);
    },
    canonical(value, type, form) {
        if (form.reading === 'printed')
            return dialect.spelling(value, type);
        if (type.kind !== 'list' && type.kind !== 'record')
            return scalar(value, type, form);
        return `case when num_nulls(${value}) = 0 then ${(type.kind === 'list' ? list : record)(value, type, form)} end`;
    },
    spelling: (value) => `case when num_nulls(${value}) = 0 then concat(${value}) end`,
    asText: (value) => `${value}::text`,
    // A record whose members are all NULL passes for NULL itself.
    isNull: (value, type) => (type.kind === 'record' ? `num_nulls(${value}) = 1` : `${value} is null`),
    concat: (texts) => `(${texts.join(' || ')})`,
    join(values) {
        const texts = values.map((value) => `coalesce((${value})::text, '')`);
        const calls = [];
        for (let at = 0; at < values.length; at += VALUES_IN_A_CALL) {
            calls.push(`concat_ws(',', ${texts.slice(at, at + VALUES_IN_A_CALL).join(', ')})`);
        }
        return calls.join(" || ',' || ");
    },
    prefix: (text, length) => `left(${text}, ${length})`,
    integerToHex: (integer) => `to_hex(${integer})`,
    exact: (integer) => integer,
    bitAnd: (integer, mask) => `(${integer} & ${mask})`,
    integer: (value, wide) => `${value}::${wide ? 'numeric' : 'int8'}`,
    divide: (integer, divisor, wide) => (wide ? `div(${integer}, ${divisor})` : `(${integer} / ${divisor})`),
    chance: (share) => `random() < ${share}`,
    isFlagged(flags, integer) {
        // The planner copies a constant for each partition, so it is packed into bits.
        const bits = Buffer.alloc(Math.ceil(flags.length / 8));
        for (const { index } of flags.matchAll(/1/g))
            bits[index >> 3] = bits[index >> 3] | (1 << (index & 7));
        return `get_bit('\\x${bits.toString('hex')}'::bytea, (${integer})::int8) = 1`;
    },
    ...onBytes(OLDEST_VERSION),
    ...nativeHashes(OLDEST_VERSION),
    quickDigest({ key, fields }) {
        const order = key.map(({ column }) => this.name(column.name));
        return this.sha256Word(`string_agg(${(0,hashes/* portableText */.Ln)(this, fields)}, ',' order by ${order})`, 0);
    },
    pages,
    from: (table, { keyRanges, others }) => `from ${qualified(table)}${(0,conditions/* where */._M)([...keyRanges, ...others, ...(table.storage === UNFILLED ? ['false'] : [])])}`,
    mostRanges: 1000,
};
function eachInteger(first, last, select) {
    const integer = '"rowgate series"."rowgate integer"';
    const series = `generate_series(${first}::int8, ${last}) "rowgate series" ("rowgate integer")`;
    return `select ${integer}, found.* from ${series}, lateral (${select(integer)}) found`;
}
function tuned({ server, storage, contains = [] }) {
    const version = server?.version ?? OLDEST_VERSION;
    const shortcuts = { ...nativeHashes(version), ...onBytes(version, server?.encoding) };
    // The children of a parent may lack its index.
    if (storage === 'table' && contains.length === 0)
        shortcuts.eachInteger = eachInteger;
    // The planner goes through every range for every partition, at a kilobyte or more each.
    shortcuts.mostRanges = Math.floor(dialect.mostRanges / (contains.length || 1));
    // It does the same for each item of a list, but not for the rows of a subquery.
    if (contains.length > MANY_PARTITIONS)
        shortcuts.amongIntegers = (column, integers) => `${column} in (select unnest(array[${integers}]))`;
    return { ...dialect, ...shortcuts };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/incarnation.js


/** Each relation's children and partitions, and the relations that each view reads. */
const LINKS = `
  select inhparent as parent, inhrelid as child from pg_inherits
  union all select ev_class, refobjid from pg_rewrite r
    join pg_class v on v.oid = ev_class and relkind = 'v'
    join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass`;
/** A user's function may read any table. Built-in ones are not among the dependencies. */
const CALLS_FUNCTION = `exists (
  select from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
  where ev_class = c.oid and refclassid = 'pg_proc'::regclass)`;
// A crash empties an unlogged table and leaves its file's number as it was.
const CAN_BE_TOLD = `case relkind when 'v' then not ${CALLS_FUNCTION} else relkind in ('r', 'p', 'm') and relpersistence = 'p' end`;
// A column that is dropped and added again gets a new number, and a view that is replaced gets a new row for its rule.
const MARKS = `concat_ws(':', c.oid, relfilenode, relnatts, (select string_agg(xmin::text, ' ' order by oid) from pg_rewrite where ev_class = c.oid))`;
/** Servers that one script has built give out the same numbers, so the server needs a mark too. */
async function serverMark(query) {
    const rows = await query('select system_identifier from pg_control_system()').catch((error) => {
        // Some hosts close that function.
        (0,faults/* causeOf */.rl)(error);
        return query('select extract(epoch from pg_postmaster_start_time())');
    });
    return rows.join();
}
/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
async function incarnations(query, tables) {
    if (tables.length === 0)
        return [];
    const wanted = tables.map((table, place) => `(${place}, to_regclass(${dialect.text(qualified(table))})::oid)`);
    const server = await serverMark(query);
    const rows = await query(`
    with recursive links as (${LINKS}), reached (place, oid) as (
      values ${wanted} union select place, child from reached join links on parent = reached.oid
    )
    select place, (select oid from pg_database where datname = current_database()) || ' ' ||
      encode(sha256(convert_to(string_agg(${MARKS}, ',' order by c.oid), 'UTF8')), 'hex')
    from reached join pg_class c using (oid) group by place having bool_and(${CAN_BE_TOLD})`);
    const marks = new Map(rows.map(([place, mark]) => [Number(place), `${server} ${mark}`]));
    return tables.map((_, place) => marks.get(place));
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/groups.js
var groups = __webpack_require__(5530);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/schema-objects.js
var schema_objects = __webpack_require__(9920);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tokens.js
var sql_tokens = __webpack_require__(5991);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/definitions.js
// Definitions as terms that stay the same through a dump and restore, and from one version to the next.


const NAMES = {
    quotedName: /"[^"]*(?:""[^"]*)*"/,
    unquote: (quoted) => quoted.slice(1, -1).replaceAll('""', '"'),
};
/** The server prints keywords in capitals, and quotes every name that has one. */
const printedTokens = (0,sql_tokens/* tokenizer */.OH)({
    ...NAMES,
    text: /'[^']*(?:''[^']*)*'|with(?:out)? time zone/,
    bareName: (word) => (/[A-Z]/.test(word) ? undefined : word),
});
const bodyTokens = (0,sql_tokens/* tokenizer */.OH)({
    ...NAMES,
    comment: /--[^\n\r]*|\/\*(?:(?!\/\*).)*?\*\//,
    // Comments nest, which no pattern can follow, so from a nested one onward all is taken as it is.
    text: /[eE]'(?:[^'\\]|\\.|'')*'|'[^']*(?:''[^']*)*'|(?<tag>\$[^\s$]*\$).*?\k<tag>|\/\*.*/,
    bareName: (word) => word.replace(/[A-Z]/g, (capital) => capital.toLowerCase()),
});
const isWord = (term, word) => (0,schema_objects/* isReference */.A_)(term) && term.path.join('.') === word;
function withNamesResolved(tokens) {
    return tokens.map((token, place) => {
        const { term } = token;
        const [before, after, type] = [tokens[place - 1], tokens[place + 1], tokens[place + 2]];
        if ((0,schema_objects/* isReference */.A_)(term)) {
            const isTypeOrFunction = term.path.length === 1 && (before?.term === '::' || after?.written === '(');
            return isTypeOrFunction ? { ...token, term: term.path.join() } : token;
        }
        // A constant such as 'shop.orders'::regclass is no string, but a reference that follows its object.
        const isObject = term.startsWith("'") && after?.term === '::' && /^reg(class|config|type)$/.test(`${type?.written}`);
        if (!isObject)
            return token;
        if (isWord(tokens[place - 2]?.term, 'nextval'))
            return { ...token, term: 'sequence' };
        const [name, ...rest] = printedTokens(term.slice(1, -1).replaceAll("''", "'"));
        return name && rest.length === 0 ? { ...token, term: name.term } : token;
    });
}
/** The operator that joins the parts of a condition. The server puts each AND and OR in brackets of its own. */
const connective = (tokens) => tokens.find(({ term, depth }) => depth === tokens[0]?.depth && (term === 'AND' || term === 'OR'))?.term;
/** `(ARRAY[a, b])::text[]`, as in a list of varchars, is restored as `ARRAY[(a)::text, (b)::text]`. */
function castElements(inside, after) {
    if (inside[0]?.term !== 'ARRAY' || (0,sql_tokens/* closing */.ET)(inside, 1) !== inside.length - 1)
        return undefined;
    const castLength = after.findIndex(({ written }) => written === '[');
    const cast = after.slice(0, castLength);
    if (cast[0]?.term !== '::' || castLength < 0 || after[castLength + 1]?.term !== ']')
        return undefined;
    if (cast.slice(1).some(({ term, depth }) => depth <= cast[0].depth && /^(::|,|[A-Z]+)$/.test(`${term}`))) {
        return undefined;
    }
    const elements = (0,sql_tokens/* splitAtCommas */.EO)(inside.slice(2, -1)).map((one) => ['(', ...asRestored(one), ')', ...(0,sql_tokens/* termsOf */.fd)(cast)]);
    return { terms: ['ARRAY', '[', ...elements.flatMap((one) => [',', ...one]).slice(1), ']'], used: castLength + 2 };
}
/** As in `::character varying(10)[]`. */
const MOST_CAST_TOKENS = 10;
/** Rewrites what a restore would rewrite. */
function asRestored(tokens) {
    const joinedBy = connective(tokens);
    const pieces = [];
    for (let place = 0; place < tokens.length; place++) {
        const { term } = tokens[place];
        if (term !== '(') {
            pieces.push([term]);
            continue;
        }
        const end = (0,sql_tokens/* closing */.ET)(tokens, place);
        const inside = tokens.slice(place + 1, end);
        const array = castElements(inside, tokens.slice(end + 1, end + 1 + MOST_CAST_TOKENS));
        // BETWEEN is stored as an AND within an AND, and is restored as one.
        const isOperand = [tokens[place - 1], tokens[end + 1]].every((beside) => !beside || beside.term === joinedBy);
        const isMerged = joinedBy && isOperand && connective(inside) === joinedBy;
        pieces.push(array?.terms ?? (isMerged ? asRestored(inside) : ['(', ...asRestored(inside), ')']));
        place = end + (array?.used ?? 0);
    }
    return pieces.flat();
}
/** The name by which a query's columns refer to the first thing that it selects from. */
function firstAlias(tokens) {
    const outer = tokens.filter(({ depth }) => depth === 0);
    const from = outer.findIndex(({ term }) => term === 'FROM');
    let alias;
    for (const { term } of from < 0 ? [] : outer.slice(from + 1)) {
        if ((0,schema_objects/* isReference */.A_)(term))
            alias = term.path.at(-1);
        else if (/^(,|;|TABLESAMPLE|WHERE|GROUP|HAVING|WINDOW|ORDER|LIMIT|OFFSET|FOR|UNION|INTERSECT|EXCEPT)$/.test(term))
            break;
    }
    return alias;
}
const definitionTerms = (sql) => asRestored(withNamesResolved(printedTokens(sql)));
/** From the method onward, which leaves out the names of the index and its table. */
function indexTerms(sql) {
    const terms = definitionTerms(sql);
    return [...(terms[1] === 'UNIQUE' ? ['UNIQUE'] : []), ...terms.slice(terms.indexOf('USING'))];
}
/** The columns that a foreign key refers to are those of another table, and are named with it. */
function foreignKeyTerms(sql) {
    const terms = definitionTerms(sql);
    const start = terms.indexOf('REFERENCES') + 1;
    const [table, end] = [terms[start], terms.indexOf(')', start)];
    return terms.map((term, place) => place > start && place < end && (0,schema_objects/* isReference */.A_)(term) && (0,schema_objects/* isReference */.A_)(table)
        ? { path: [...table.path, ...term.path] }
        : term);
}
/** Without the names of the trigger, its table and its function. */
function triggerTerms(sql) {
    const terms = definitionTerms(sql);
    const names = ['TRIGGER', 'ON', 'FUNCTION'].map((keyword) => terms.indexOf(keyword) + 1);
    return terms.filter((_, place) => !names.includes(place));
}
/** In other languages, such as Python, layout may carry meaning. */
const bodyTerms = (body, language) => language === 'plpgsql' ? (0,sql_tokens/* termsOf */.fd)(bodyTokens(body)) : [body];
/** The catalog's names for types that are printed otherwise, and the name of a column that has none. */
const IMPLIED_NAMES = /^(int[248]|float[48]|bool|varchar|bpchar|varbit|time(stamp)?(tz)?|\?column\?)$/;
/** A constant without a name is printed with its type, and a restore then names it after that: `'a'::text AS text`. */
function withoutImpliedNames(tokens) {
    const isImpliedAt = (place) => {
        const alias = tokens[place + 1]?.term;
        if (tokens[place]?.term !== 'AS' || !(0,schema_objects/* isReference */.A_)(alias))
            return false;
        const before = (0,sql_tokens/* termsOf */.fd)(tokens.slice(Math.max(0, place - MOST_CAST_TOKENS), place));
        const cast = before.lastIndexOf('::');
        const [type, name] = [before[cast + 1], alias.path.join('.')];
        const isConstant = /^('|NULL$)/.test(`${before[cast - 1]}`) && !before.slice(cast).includes(',');
        return isConstant && (IMPLIED_NAMES.test(name) || ((0,schema_objects/* isReference */.A_)(type) && type.path.at(-1) === name));
    };
    return tokens.filter((_, place) => !isImpliedAt(place) && !isImpliedAt(place - 1));
}
/** Before version 16, a view of one table names that table in front of each column. */
function viewTerms(sql) {
    const tokens = withoutImpliedNames(printedTokens(sql));
    const alias = firstAlias(tokens);
    const unqualified = tokens.map((token) => {
        const path = (0,schema_objects/* isReference */.A_)(token.term) ? token.term.path : [];
        return path.length === 2 && path[0] === alias ? { ...token, term: { path: path.slice(1) } } : token;
    });
    return asRestored(withNamesResolved(unqualified));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/objects-sql.js

// In each part below, `c` is a table or one of its partitions, and `tree.root` is the table.
const IS_ROOT = 'c.oid = tree.root';
// What a partition has from its parent is compared once, on the parent.
const INDEXES = `
  select 'index', i.relname::text, null::text, pg_get_indexdef(i.oid), json_build_object(
    'state', case when not indisvalid then 'INVALID' end, 'isLeftover', not indisvalid and i.relkind = 'i')
  from pg_index join pg_class i on i.oid = indexrelid
  where indrelid = c.oid and (${IS_ROOT} or not i.relispartition or not indisvalid)
    and not exists (select from pg_constraint where conrelid = c.oid and conindid = i.oid and contype in ('p', 'u', 'x'))`;
// A table's plain primary key and NOT NULL, which is a constraint from version 18, are compared with its columns.
// A foreign key to a partitioned table has a child constraint for each partition there.
const CONSTRAINTS = `
  select case contype when 'p' then 'primary key' when 'u' then 'unique constraint' when 'f' then 'foreign key'
                      when 'x' then 'exclusion constraint' else 'check' end,
    conname, null, pg_get_constraintdef(k.oid), json_build_object('state', state)
  from pg_constraint k, lateral (
    select case
      when contype = 'f' and exists (select from pg_trigger where tgconstraint = k.oid and tgenabled in ('D', 'R')) then 'DISABLED'
      when contype <> 'f' and (select not indisvalid from pg_index where indexrelid = conindid) then 'INVALID' end as state
  ) s
  where conrelid = c.oid and contype <> 't' and (contype <> 'n' or not convalidated)
    and (${IS_ROOT} or coninhcount = 0 or state is not null)
    and (conparentid = 0 or (select conrelid from pg_constraint where oid = k.conparentid) <> c.oid)
    and not (${IS_ROOT} and contype = 'p' and state is null and not condeferrable
             and pg_get_constraintdef(k.oid) !~ ' INCLUDE | WITHOUT OVERLAPS')`;
const TRIGGERS = `
  select 'trigger', tgname, null, pg_get_triggerdef(g.oid), json_build_object(
    'state', case tgenabled when 'D' then 'DISABLED' when 'R' then 'ENABLED REPLICA' when 'A' then 'ENABLED ALWAYS' end,
    'function', json_build_object('language', lanname, 'body', prosrc, 'settings', concat_ws(' ',
      'LANGUAGE ' || quote_ident(lanname), quote_literal(probin), case when prosecdef then 'SECURITY DEFINER' end,
      case provolatile when 's' then 'STABLE' when 'i' then 'IMMUTABLE' end, 'SET ' || array_to_string(proconfig, ' SET '))))
  from pg_trigger g join pg_proc p on p.oid = tgfoid join pg_language l on l.oid = prolang
  where tgrelid = c.oid and (not tgisinternal or tgparentid <> 0 and tgconstraint = 0)
    and (${IS_ROOT} or tgparentid = 0 or tgenabled <> (select tgenabled from pg_trigger where oid = g.tgparentid))`;
const COLUMN = 'a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped';
const sequences = (oids) => `(
  select json_agg(json_build_object(
    'name', seqrelid::regclass::text, 'increment', seqincrement::text, 'isReadable', has_sequence_privilege(seqrelid, 'select'),
    'settings', concat('INCREMENT ', seqincrement, ' MINVALUE ', seqmin, ' MAXVALUE ', seqmax, case when seqcycle then ' CYCLE' end)
  ) order by seqincrement, seqmin, seqmax, seqcycle) from pg_sequence where seqrelid = any(array(${oids})))`;
// A read locks each partition, each of their indexes, and the sequence.
const COUNTED = `(
  select json_build_object(
    'isReadable', has_column_privilege(c.oid, a.attnum, 'select') and has_schema_privilege(c.relnamespace, 'usage'),
    'hidesRows', row_security_active(c.oid),
    'isEmpty', c.relkind = 'r' and not c.relhassubclass and pg_relation_size(c.oid) = 0,
    'locks', 1 + tree.size * (1 + (select count(*) from pg_index where indrelid = c.oid)))
  from pg_type where oid = a.atttypid and typcategory = 'N' and ${IS_ROOT} and c.relkind in ('r', 'p'))`;
const ROOT_COLUMN = `pg_attribute r left join pg_attrdef rd on rd.adrelid = r.attrelid and rd.adnum = r.attnum
  where r.attrelid = tree.root and r.attname = a.attname`;
const DEFAULTS = `
  select case when attgenerated = '' then 'default' else 'generated column' end, attname, attname,
    case attgenerated when '' then coalesce('DEFAULT ' || expression, 'NO DEFAULT')
      else concat('GENERATED ALWAYS AS (', expression, case attgenerated when 's' then ') STORED' else ') VIRTUAL' end) end,
    case when expression ~ 'nextval' then json_build_object(
      'sequences', ${sequences(`select refobjid from pg_depend
        where classid = 'pg_attrdef'::regclass and objid = d.oid and refclassid = 'pg_class'::regclass`)},
      'counted', case when expression ~ '^[(]?nextval[(]''([^'']|'''')*''::regclass[)]([)]::[a-z]+)?$' then ${COUNTED} end) end
  from pg_attribute a left join pg_attrdef d on adrelid = c.oid and adnum = a.attnum, pg_get_expr(adbin, c.oid) expression
  where ${COLUMN} and expression is distinct from
    case when not ${IS_ROOT} then (select pg_get_expr(rd.adbin, rd.adrelid) from ${ROOT_COLUMN}) end`;
const IDENTITIES = `
  select 'identity', attname, attname,
    concat('GENERATED ', case attidentity when 'a' then 'ALWAYS' else 'BY DEFAULT' end, ' AS IDENTITY'),
    json_build_object('counted', ${COUNTED}, 'sequences', ${sequences(`select objid from pg_depend
      where refclassid = 'pg_class'::regclass and refobjid = c.oid and refobjsubid = a.attnum
        and classid = 'pg_class'::regclass and deptype = 'i'`)})
  from pg_attribute a where ${COLUMN} and attidentity <> '' and ${IS_ROOT}`;
const PARTITION_NOT_NULLS = `
  select 'check', attname, attname, 'NOT NULL', null from pg_attribute a
  where not ${IS_ROOT} and ${COLUMN} and attnotnull and not (select r.attnotnull from ${ROOT_COLUMN})`;
const COLLATIONS = `
  select 'collation', attname, attname, 'COLLATE ' || attcollation::regcollation || (
    select case when collnamespace <> 'pg_catalog'::regnamespace then concat(
      ' (', quote_literal(coalesce(collcollate::text, to_jsonb(o) ->> 'colllocale', to_jsonb(o) ->> 'colliculocale')),
      case when not collisdeterministic then ', NONDETERMINISTIC' end, ')') else '' end
    from pg_collation o where oid = attcollation), null
  from pg_attribute a
  where ${IS_ROOT} and ${COLUMN} and attcollation not in (0, 'default'::regcollation)`;
const DOMAINS = `
  select 'domain', rule.name, attname, rule.definition, null
  from pg_attribute a join domain_rules rule on rule.type = atttypid
  where ${IS_ROOT} and c.relkind not in ('v', 'm') and ${COLUMN}`;
/** The rules of each domain, under every type that is made of it: another domain, an array or a composite. */
const DOMAIN_RULES = `
  domains (type, domain) as (
    select oid, oid from pg_type where typtype = 'd' and typnamespace <> 'information_schema'::regnamespace
    union select whole, domain from domains join (
      select typbasetype, oid from pg_type where typtype = 'd'
      union all select typelem, oid from pg_type where typelem <> 0
      union all select atttypid, reltype from pg_attribute join pg_class on oid = attrelid where relkind = 'c'
    ) made (part, whole) on part = type
  ), domain_rules as materialized (
    select type, rule.* from domains join pg_type t on t.oid = domain, lateral (
      select conname::text, pg_get_constraintdef(oid) from pg_constraint where contypid = t.oid and contype = 'c'
      union all select typname, 'NOT NULL' where typnotnull
      union all select typname, 'DEFAULT ' || pg_get_expr(typdefaultbin, 0) where typdefaultbin is not null
    ) rule (name, definition)
  )`;
const LAYOUT = `
  select 'partition key', c.relname, null, 'PARTITION BY ' || pg_get_partkeydef(c.oid), null where c.relkind = 'p'
  union all select 'partition', c.relname, null, pg_get_expr(c.relpartbound, c.oid), null where not ${IS_ROOT}
  union all select 'inheritance', c.relname, null, 'INHERITS ' || inhparent::regclass, null
    from pg_inherits where inhrelid = c.oid and not c.relispartition`;
// Printing a view's query locks the tables that it reads, so that is left to later statements.
const VIEWS = `
  select 'view', c.relname, null, concat(case c.relkind when 'm' then 'MATERIALIZED ' end, 'VIEW', (
      select ' WITH (' || string_agg(regexp_replace(regexp_replace(o, '=(on|1|yes)$', '=true'), '=(off|0|no)$', '=false'), ', ' order by o) || ')'
      from unnest(c.reloptions) o where c.relkind = 'v'), ' AS'),
    json_build_object('view', json_build_object('oid', c.oid, 'locks', (
      select count(distinct refobjid) from pg_rewrite w join pg_depend on classid = 'pg_rewrite'::regclass and objid = w.oid
      where ev_class = c.oid)))
  where c.relkind in ('v', 'm')`;
const PARTS = [INDEXES, CONSTRAINTS, TRIGGERS, DEFAULTS, IDENTITIES, PARTITION_NOT_NULLS, COLLATIONS, DOMAINS];
/** Gives a JSON list of `CatalogObject`. */
function objectsSql(tables) {
    const wanted = tables.map(({ schema, name }, place) => `(${place}, ${dialect.text(schema)}, ${dialect.text(name)})`);
    // pg_partition_tree would lock every partition.
    return `
    with recursive members (place, root, oid, bounds) as (
      select place, c.oid, c.oid, null::text collate "C" from (values ${wanted}) w (place, schema, name)
      join pg_namespace n on n.nspname = w.schema join pg_class c on c.relnamespace = n.oid and c.relname = w.name
      union all select place, root, c.oid, concat_ws(' ', bounds, pg_get_expr(relpartbound, c.oid))
      from members join pg_inherits on inhparent = members.oid join pg_class c on c.oid = inhrelid and relispartition
    ), ${DOMAIN_RULES}
    select json_agg(json_build_object(
      'place', place, 'partition', bounds, 'partitionName', case when not ${IS_ROOT} then c.relname end,
      'sort', o.sort, 'name', o.name, 'column', o.column_name, 'definition', o.definition, 'details', o.details))
    from (select *, count(*) over (partition by place) as size from members) tree
    join pg_class c on c.oid = tree.oid,
    lateral (${[...PARTS, LAYOUT, VIEWS].join(' union all ')}) o (sort, name, column_name, definition, details)`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/objects.js




/** They decide how a definition is printed. With no schema in the path, each name comes with its own. */
const SETTINGS = Object.entries({
    search_path: 'pg_catalog',
    quote_all_identifiers: 'off',
    standard_conforming_strings: 'on',
    timezone: 'UTC',
    datestyle: 'ISO, YMD',
    intervalstyle: 'postgres',
    extra_float_digits: '3',
    bytea_output: 'hex',
    lc_monetary: 'C',
}).map(([name, value]) => `set_config('${name}', '${value}', true)`);
/** A server has room for about 8,000 locks by default, and shares them among all sessions. */
const MOST_LOCKS = 1500;
const TERMS = {
    index: indexTerms,
    'foreign key': foreignKeyTerms,
    trigger: triggerTerms,
};
/** CASE makes the settings before it runs the query. They end with the statement, so a pooler passes none on. */
async function readList(query, jsonSql) {
    const [row] = await query(`select case when concat(${SETTINGS}) <> '' then (${jsonSql}) end`);
    return JSON.parse(row?.[0] ?? '[]');
}
async function readWithinLocks(query, reads) {
    let locks = 0;
    const batches = (0,groups/* groupBy */.$)(reads, (read) => {
        locks += read.locks;
        return Math.floor(locks / MOST_LOCKS);
    });
    const values = new Map();
    for (const batch of batches.values()) {
        const list = await readList(query, `to_json(array[${batch.map(({ sql }) => `(${sql})`)}])`);
        for (const [place, { object }] of batch.entries())
            values.set(object, list[place]);
    }
    return values;
}
function viewRead(object) {
    const view = object.details?.view;
    return view ? [{ object, sql: `pg_get_viewdef(${view.oid}::oid)`, locks: view.locks }] : [];
}
function counterFault({ details, column }, table) {
    const [sequence] = details?.sequences ?? [];
    if (!sequence || !details?.counted)
        return undefined;
    const unchecked = `its sequence ${sequence.name} cannot be checked`;
    if (!sequence.isReadable)
        return `${unchecked}. The account needs GRANT SELECT ON SEQUENCE ${sequence.name}.`;
    if (!details.counted.isReadable) {
        return `${unchecked}. The account needs GRANT SELECT (${dialect.name(`${column}`)}) ON ${qualified(table)}.`;
    }
    return details.counted.hidesRows
        ? `${unchecked}, since row-level security could hide rows. Connect as its owner, or as a role with BYPASSRLS.`
        : undefined;
}
/** The rows are those from when the statement began, and the sequence is read later, so inserts cannot overtake it. */
function counterSql(table, column, { name, increment }) {
    const [nearest, reaches] = increment.startsWith('-') ? ['max', '<='] : ['min', '>='];
    const value = `t.${dialect.name(column)}`;
    // As a bigint, the bound can use the column's index. A sequence that has run out stays at its last value.
    const bound = 'least(greatest(s.next, -9223372036854775808), 9223372036854775807)::bigint';
    return `
    select json_build_object('name', ${dialect.text(name)}, 'next', next::text, 'state', coalesce((
      select case ${nearest}(${value}) = s.next when true then 'taken' when false then 'behind' end
      from ${qualified(table)} t where ${value} ${reaches} ${bound}), 'free'))
    from (select last_value::numeric + case when is_called then ${increment} else 0 end as next from ${name}) s`;
}
function counterRead(object, table) {
    const { counted, sequences } = object.details ?? {};
    if (!counted || !sequences?.[0] || counted.isEmpty || counterFault(object, table))
        return [];
    return [{ object, sql: counterSql(table, object.column, sequences[0]), locks: counted.locks }];
}
function toObject(object, viewQuery) {
    const { sort, name, definition, partitionName } = object;
    const { state, sequences, function: called, isLeftover } = object.details ?? {};
    const notes = [state, ...(sequences ?? []).map(({ settings }) => `(${settings})`), called?.settings].filter(Boolean);
    return {
        sort,
        name: partitionName && partitionName !== name ? `${partitionName}.${name}` : name,
        column: object.column ?? undefined,
        partition: object.partition ?? undefined,
        shown: [definition, viewQuery?.trim(), ...notes, called && `AS ${called.body.trim()}`].filter(Boolean).join(' '),
        terms: [
            ...(TERMS[sort] ?? definitionTerms)(definition),
            ...definitionTerms(notes.join(' ')),
            ...(viewQuery ? viewTerms(viewQuery) : []),
            ...(called ? bodyTerms(called.body, called.language) : []),
        ],
        isLeftover,
    };
}
async function schemaObjects(query, tables) {
    if (tables.length === 0)
        return [];
    const objects = await readList(query, objectsSql(tables));
    const views = await readWithinLocks(query, objects.flatMap(viewRead));
    const counterReads = objects.flatMap((object) => counterRead(object, tables[object.place]));
    const counters = await readWithinLocks(query, counterReads);
    const byTable = (0,groups/* groupBy */.$)(objects, ({ place }) => place);
    return tables.map((table, place) => (byTable.get(place) ?? []).map((object) => ({
        ...toObject(object, views.get(object)),
        counter: counters.get(object),
        fault: counterFault(object, table),
    })));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/types.js
const KINDS = {
    int2: 'integer',
    int4: 'integer',
    int8: 'integer',
    numeric: 'decimal',
    money: 'decimal',
    bool: 'boolean',
    float4: 'float',
    float8: 'float',
    text: 'text',
    varchar: 'text',
    bpchar: 'text',
    name: 'text',
    citext: 'text',
    inet: 'text',
    cidr: 'text',
    macaddr: 'text',
    xml: 'text',
    uuid: 'uuid',
    bytea: 'bytes',
    date: 'date',
    time: 'time',
    timestamp: 'timestamp',
    timestamptz: 'instant',
    json: 'json',
    jsonb: 'json',
};
function valueType(types, oid, spelled) {
    const type = types[oid];
    const name = spelled ?? type.name;
    const items = (type.parts ?? []).map(({ oid, member }) => ({ ...valueType(types, oid), ...(member && { member }) }));
    const first = items[0];
    switch (type.shape) {
        case 'domain':
            // Two databases may give one name to domains over different types.
            return { ...first, name, storage: first.storage ?? first.name };
        case 'enum':
            return { kind: 'text', name, base: 'enum', storage: type.labels ?? '' };
        case 'array':
        case 'multirange':
            return { kind: 'list', name, base: type.shape, items };
        case 'range': {
            const flag = { kind: 'boolean', name: 'boolean', base: 'bool' };
            const bounds = ['lower', 'upper'].map((member) => ({ ...first, member }));
            const flags = ['lower_inc', 'upper_inc', 'isempty'].map((member) => ({ ...flag, member }));
            return { kind: 'record', name, base: 'range', items: [...bounds, ...flags] };
        }
        case 'composite':
            return { kind: 'record', name, base: 'composite', items };
        case 'plain': {
            const isKnown = Object.hasOwn(KINDS, type.name) && (type.isBuiltIn || type.name === 'citext');
            if (!isKnown)
                return { kind: 'other', name, base: type.name === 'bit' ? 'varbit' : type.name };
            const kind = KINDS[type.name];
            return { kind, name, base: type.name, ...(kind === 'uuid' && { maxBytes: 36 }) };
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/catalog.js







/** A few megabytes of text, as a rule. */
const QUICK_CELLS = 500_000;
// pg_attribute, since information_schema hides the columns that the user may not read.
const COLUMNS = `
  select json_agg(json_build_object(
    'name', attname, 'oid', atttypid, 'type', format_type(atttypid, atttypmod), 'nullable', not attnotnull,
    'writer', case when attgenerated <> '' then 'generated' when attidentity = 'a' then 'identity' end) order by attnum)
  from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped`;
// An integer column also takes oid's operator class, under which its index serves no range of integers.
const catalog_INDEXES = `
  select json_agg(json_build_object(
    'isPrimary', indisprimary, 'isUnique', indisunique,
    'isOrdered', (select opcmethod = 403 and opcdefault and opcname <> 'oid_ops' from pg_opclass where oid = indclass[0]),
    'columns', array(select (select attname from pg_attribute where attrelid = c.oid and attnum = indkey[n])
                     from generate_series(0, indnkeyatts - 1) n)) order by indexrelid::regclass::text)
  from pg_index where indrelid = c.oid and indisvalid and indpred is null`;
// Not pg_partition_tree, which leaves out child tables and holds a lock on every partition.
// Page numbers mean nothing in a foreign or columnar table, and TimescaleDB's compressed chunks refuse them.
const TREE = `
  with recursive tree as (select c.oid union select inhrelid from pg_inherits join tree on inhparent = tree.oid)
  select json_agg(json_build_object(
    'oid', part.oid,
    'pages', case when part.relkind in ('r', 'p', 'm') then pg_relation_size(part.oid) / current_setting('block_size')::int end,
    'rowsInAPage', case when relpages > 0 and reltuples > 0 then reltuples / relpages else 60 end,
    'indexes', (select count(*) from pg_index where indrelid = part.oid),
    'isPlain', (part.relkind = 'p' or relam = 2) and relnamespace::regnamespace::text !~ '^_timescaledb'))
  from pg_class part where part.oid = any(array(select oid from tree))`;
// The server sizes its lock table by this sum, and adds a tenth.
const LOCK_ROOM = `
  select 1.1 * current_setting('max_locks_per_transaction')::int * sum(setting::int) from pg_settings
  where name in ('max_connections', 'max_prepared_transactions', 'max_worker_processes', 'max_wal_senders',
                 'autovacuum_max_workers')`;
const IN_EXTENSION = `c.oid in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')`;
// Citus lists its distributed tables there. Without any, it is plain PostgreSQL.
const IS_CITUS = `pg_relation_size(to_regclass('pg_catalog.pg_dist_partition')) > 0`;
const catalog_PARTS = `
  select t.typbasetype as oid, null::name as member, 0 as place where t.typtype = 'd'
  union all select t.typelem, null, 0 where t.typtype = 'b' and t.typcategory = 'A'
  union all select rngsubtype, null, 0 from pg_range where rngtypid = t.oid
  union all select rngtypid, null, 0 from pg_range where rngmultitypid = t.oid
  union all select atttypid, attname, attnum from pg_attribute
    where attrelid = t.typrelid and attnum > 0 and not attisdropped`;
const USED_PARTS = `select part.oid from used join pg_type t on t.oid = used.oid, lateral (${catalog_PARTS}) part`;
const USED_TYPES = `
  select json_object_agg(t.oid, json_build_object(
    'name', typname, 'isBuiltIn', typnamespace = 'pg_catalog'::regnamespace,
    'shape', case typtype when 'd' then 'domain' when 'e' then 'enum' when 'r' then 'range' when 'm' then 'multirange'
             when 'c' then 'composite' else case typcategory when 'A' then 'array' else 'plain' end end,
    'labels', (select string_agg(enumlabel, ', ' order by enumsortorder) from pg_enum where enumtypid = t.oid),
    'parts', (select json_agg(part order by place) from (${catalog_PARTS}) part)))
  from used join pg_type t on t.oid = used.oid`;
function describeSql(names) {
    const wanted = names.map(({ schema, name }, place) => `(${place}, ${dialect.text(schema)}, ${dialect.text(name)})`);
    return `
    with recursive wanted as (
      select w.place, c.oid, c.relkind, c.relispopulated from (values ${wanted}) w (place, schema, name)
      join pg_namespace n on n.nspname = w.schema join pg_class c on c.relnamespace = n.oid and c.relname = w.name
    ), used as (
      select atttypid as oid from pg_attribute join wanted on attrelid = wanted.oid where attnum > 0 and not attisdropped
      union ${USED_PARTS}
    )
    select (
      select json_object_agg(place, json_build_object(
        'server', json_build_object(
          'id', extract(epoch from pg_postmaster_start_time())::text, 'database', current_database(),
          'version', current_setting('server_version_num')::int / 10000, 'encoding', current_setting('server_encoding')),
        'oid', c.oid, 'lockRoom', (${LOCK_ROOM}),
        'storage', case when has_table_privilege(c.oid, 'select') then
          case when relkind = 'm' then case when relispopulated then 'materialized view' else '${UNFILLED}' end
               when relkind in ('r', 'p') then 'table' end end,
        'tree', (${TREE}), 'columns', (${COLUMNS}), 'indexes', (${catalog_INDEXES})))
      from wanted c
    ), (${USED_TYPES})`;
}
function toTable(name, described, types) {
    if (!described)
        return (0,faults/* dropped */.p)(name, 'postgres');
    const { server, tree, storage } = described;
    const indexes = described.indexes ?? [];
    const unique = indexes.filter(({ isUnique, columns }) => isUnique && !columns.includes(null));
    const indexed = indexes.flatMap(({ isOrdered, columns: [first] }) => (isOrdered && first ? [first] : []));
    const primaryKey = (unique.find(({ isPrimary }) => isPrimary)?.columns ?? []);
    const identityOf = (oid) => [server.id, server.database, oid].join('/');
    const sumOf = (pick) => tree.reduce((sum, part) => sum + pick(part), 0);
    // A page number is a system column, which grants on single columns do not cover.
    const pages = storage && tree.every(({ isPlain }) => isPlain) ? tree.map(({ pages }) => pages ?? 0) : undefined;
    return {
        ...name,
        engine: 'postgres',
        storage: storage ?? undefined,
        server,
        // Text is hashed in the server's encoding.
        nativeHash: `postgres ${server.encoding}`,
        identity: identityOf(described.oid),
        contains: tree.filter(({ oid }) => oid !== described.oid).map(({ oid }) => identityOf(oid)),
        columns: (described.columns ?? []).map(({ name, oid, type: spelled, nullable, writer }) => {
            const type = valueType(types, oid, spelled);
            // A uuid sorts by its bytes. Text sorts by a collation, which two servers may not agree on.
            const sorting = type.kind === 'uuid' ? 'postgres uuid' : type.kind === 'integer' ? 'integer' : undefined;
            return {
                name,
                type,
                nullable,
                writer: writer ?? undefined,
                sorting: indexed.includes(name) ? sorting : undefined,
            };
        }),
        primaryKey,
        uniqueKeys: unique.map(({ columns }) => columns),
        sortingKey: [],
        quick: { rows: QUICK_CELLS / (described.columns?.length ?? 1), beatsNative: false },
        indexed,
        pages,
        // With no pages to go by, the primary key is the best guess.
        storedBy: pages ? undefined : primaryKey[0],
        lockShare: sumOf((part) => 1 + part.indexes) / described.lockRoom,
        // Scaled to today's size, as the planner does, since a table that was just loaded has no statistics yet.
        rows: tree.some(({ pages }) => pages !== null)
            ? Math.round(sumOf(({ pages, rowsInAPage }) => (pages ?? 0) * rowsInAPage))
            : undefined,
    };
}
const catalog = {
    incarnations: incarnations,
    objects: schemaObjects,
    schemas: 'select nspname from pg_namespace',
    async tables(query, { schema }, everySchema) {
        const inDefault = schema === undefined ? 'pg_table_is_visible(c.oid)' : `nspname = ${dialect.text(schema)}`;
        const rows = await query(`
      select nspname, relname, ${inDefault}, relkind in ('v', 'm'), relispartition or (relkind in ('v', 'm') and ${IN_EXTENSION})
        or nspname ~ '^_timescaledb', (select ${IS_CITUS})
      from pg_class c join pg_namespace n on n.oid = relnamespace
      where relkind in ('r', 'p', 'f', 'v', 'm') and nspname !~ '^pg_' and nspname <> 'information_schema'
        and (${everySchema} or ${inDefault})`);
        if (rows[0]?.[5] === 't')
            (0,versions/* refuseProduct */.o)('Citus', 'its shards share no snapshot');
        return rows.map(([schema, name, isDefault, isView, isDerived]) => ({
            schema,
            name,
            inDefaultSchema: isDefault === 't',
            derived: isDerived === 't',
            isView: isView === 't',
        }));
    },
    async computed(query, table, sql) {
        const [[oid, name] = []] = await query(`select pg_typeof(x)::oid, pg_typeof(x) from ${(0,computed/* typedNull */.aN)(dialect, table, sql)}`);
        const [[types] = []] = await query(`with recursive used as (select ${oid}::oid as oid union ${USED_PARTS}) ${USED_TYPES}`);
        return { type: valueType(JSON.parse(types), oid, name), nullable: true, sql };
    },
    async describe(query, names) {
        const [row = []] = await query(describeSql(names));
        const [tables, types] = row.map((json) => JSON.parse(json ?? '{}'));
        return names.map((name, place) => toTable(name, tables[place], types));
    },
};

// EXTERNAL MODULE: ./node_modules/pg/esm/index.mjs
var esm = __webpack_require__(3849);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/network.js
var network = __webpack_require__(4211);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tls.js
var tls = __webpack_require__(1508);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/connection.js





// Set for each transaction, since PgBouncer passes on no session state.
const connection_SETTINGS = Object.entries({
    // How values are spelled.
    timezone: 'UTC',
    datestyle: 'ISO, YMD',
    intervalstyle: 'postgres',
    extra_float_digits: '3',
    bytea_output: 'hex',
    standard_conforming_strings: 'on',
    // Makes a policy an error, where it would silently hide rows.
    row_security: 'off',
    // Any other value has a GIN index return a random part of a filter's rows.
    gin_fuzzy_search_limit: '0',
    // One side waits while the other is being read.
    idle_in_transaction_session_timeout: '0',
    // Compiling costs more than it saves here, and the planner would sort all rows in order to group them.
    jit: 'off',
    enable_sort: 'off',
    // Spans already run side by side, and workers add a quarter to their cost. A whole large table still gets them.
    parallel_setup_cost: '50000',
    work_mem: '16MB',
    hash_mem_multiplier: '1',
}).map(([name, value]) => `set local ${name} = '${value}'`);
// The setting makes a server drop a query whose client has gone, even one that was killed. Only some systems have it.
const EXPORT = `select pg_export_snapshot() as name,
  case when version() ~ 'linux' then set_config('client_connection_check_interval', '1s', true) end`;
// A table that was made, truncated or rewritten after a snapshot was taken looks empty in it.
const NEWER_THAN_SNAPSHOT = `select from pg_locks l left join pg_class c on c.oid = l.relation
  where pid = pg_backend_pid() and locktype = 'relation'
    and (c.oid is null or c.relfilenode not in (0, coalesce(pg_relation_filenode(c.oid), 0)))`;
/** The snapshot is gone, or is of another server behind the same address. */
const NOT_IMPORTED = /^(22023|42704|55000)/;
const MODE = 'isolation level repeatable read read only';
const BEGIN = `begin ${MODE}`;
/** Never outside a transaction, so that a failure fails what is queued behind it, and a pooler keeps the connection. */
const BEGIN_ANEW = `rollback and chain; set transaction ${MODE}`;
const PATIENCE_IN_CONNECT_TIMEOUTS = 3;
const NO_CHANNEL_BINDING = 'the server offers no channel binding, which channel_binding=require needs.';
/** Lost connections, shutdown and start-up, idle_session_timeout, too many clients, and a standby's conflicts. */
const PASSING_STATES = /^(08(?!P01)|57P0[1235]|53300|40001|40P01)/;
/** A lookup that finds several rows, a write, a missing right, a lack of memory or disk, and timeouts. */
const VALUE_FREE = /^(21000|25006|42501|53...|55P03|57014)$/;
const LOST = /Connection terminated|not queryable|server conn crashed|server shutting down/;
const AS_TEXT = { getTypeParser: () => (text) => text };
function fail(error) {
    const { code, message } = error;
    if (message === 'timeout expired')
        throw (0,network/* loginTimeout */.lM)();
    if (code === '42501' && /row-level security/.test(message)) {
        throw new Error(`${message}, which could hide rows. Connect as its owner, or as a role with BYPASSRLS.`);
    }
    throw (0,network/* classify */.L8)(error, (state, text) => PASSING_STATES.test(state) || LOST.test(text), VALUE_FREE);
}
/** Goes by what the server announces at login. */
function refuseUnsupported(announced) {
    const version = announced.get('server_version') ?? '';
    const reason = "it lacks PostgreSQL's catalog and functions";
    if (announced.has('crdb_version'))
        (0,versions/* refuseProduct */.o)('CockroachDB', reason);
    if (announced.has('padb_version') || version === '8.0.2')
        (0,versions/* refuseProduct */.o)('Redshift', reason);
    (0,versions/* refuseOlder */.z)('PostgreSQL', version, '14');
}
async function connection_open(endpoint, tls) {
    // The driver uses channel binding where it is offered, but would go on without.
    const binding = { isOffered: false, isDone: false };
    async function password() {
        if (endpoint.requireChannelBinding && !binding.isOffered)
            throw new Error(NO_CHANNEL_BINDING);
        if (!endpoint.password())
            throw new Error('the server asks for a password, and none was given.');
        return endpoint.password();
    }
    const client = new esm/* default.Client */.Ay.Client({
        host: endpoint.host,
        port: endpoint.port,
        user: endpoint.user,
        password,
        database: endpoint.database ?? endpoint.user,
        options: endpoint.startupOptions,
        ssl: tls ?? false,
        enableChannelBinding: endpoint.requireChannelBinding,
        connectionTimeoutMillis: endpoint.connectTimeoutMs,
        application_name: 'rowgate',
        client_encoding: 'UTF8',
        pipeline: true,
        keepAlive: true,
        keepAliveInitialDelayMillis: network/* KEEP_ALIVE_MS */.t5,
        types: AS_TEXT,
    });
    // Without a listener, a lost idle connection would end the process. The next query reports it.
    client.on('error', () => undefined);
    const announced = new Map();
    client.connection
        .on('parameterStatus', ({ parameterName, parameterValue }) => announced.set(parameterName, parameterValue))
        .on('authenticationSASL', ({ mechanisms }) => {
        binding.isOffered = tls !== undefined && mechanisms.includes('SCRAM-SHA-256-PLUS');
    })
        .on('authenticationSASLFinal', () => {
        binding.isDone = true;
    });
    try {
        await client.connect();
        if (endpoint.requireChannelBinding && !binding.isDone)
            throw new Error(NO_CHANNEL_BINDING);
        refuseUnsupported(announced);
    }
    catch (error) {
        client.connection.stream.destroy();
        throw error;
    }
    return client;
}
const isLockable = ({ storage }) => storage === 'table';
/** The lock comes before the snapshot, to which a table that is truncated later would look empty. */
function locks(tables, wait) {
    return tables.map((table) => isLockable(table)
        ? `lock table ${qualified(table)} in access share mode ${wait}`
        : `explain select from ${qualified(table)}`);
}
const importing = (name) => `set transaction snapshot ${dialect.text(name)}`;
const nameIn = (results) => results.at(-1)?.rows[0].name;
async function connect(endpoint) {
    const meansNoTls = (error) => /does not support SSL/.test(error.message);
    const client = await (0,tls/* negotiateTls */.U)(endpoint, (tls) => connection_open(endpoint, tls), meansNoTls).catch(fail);
    const patienceMs = endpoint.connectTimeoutMs * PATIENCE_IN_CONNECT_TIMEOUTS;
    let isInTransaction = false;
    let isBusy = false;
    client.on('drain', () => {
        isBusy = false;
    });
    /** Waiting without end could be a deadlock that no server sees, since the other side's locks are held meanwhile. */
    function control(sql) {
        const config = { text: sql, query_timeout: patienceMs };
        isBusy = true;
        return client.query(config).catch((error) => {
            if (error.message !== 'Query read timeout')
                fail(error);
            throw new Error(`no transaction could start within ${patienceMs / 1000}s. The table is locked, the server has gone silent, ` +
                'or a pooler has too few connections: then lower concurrency.');
        });
    }
    /** Returns each statement's result. The last holds the name of the transaction's snapshot. */
    function begin(statements, tag = '') {
        const start = isInTransaction ? BEGIN_ANEW : BEGIN;
        isInTransaction = true;
        const sql = [start, ...connection_SETTINGS, ...statements, EXPORT].join('; ');
        return control(`${tag} ${sql}`.trim());
    }
    /** Joins the other side's snapshot, unless that is gone or is older than the tables. */
    async function share(tables, tag, name) {
        try {
            const results = await begin([importing(name), ...locks(tables, ''), NEWER_THAN_SNAPSHOT], tag);
            return results.at(-2)?.rowCount === 0 ? nameIn(results) : undefined;
        }
        catch (error) {
            if (NOT_IMPORTED.test(error.cause?.code ?? ''))
                return undefined;
            throw error;
        }
    }
    const query = (text, onRow) => new Promise((resolve, reject) => {
        // The extended protocol refuses a second statement.
        const config = { text, rowMode: 'array', queryMode: 'extended' };
        isBusy = true;
        client
            .query(new esm/* default.Query */.Ay.Query(config))
            .on('row', onRow)
            .on('error', reject)
            .on('end', () => resolve());
    }).catch(fail);
    return {
        query,
        stopQueries: (prefix) => query(`select pg_terminate_backend(pid) from pg_stat_activity
         where state <> 'idle' and starts_with(query, ${dialect.text(prefix)})`, () => undefined),
        // The driver would wait for the queries in flight.
        close: () => void (isBusy ? client.connection.stream.destroy() : client.end().catch(() => undefined)),
        snapshots: {
            async take(tables, tag, shared) {
                const joined = shared && (await share(tables, tag, shared));
                if (joined)
                    return joined;
                // `explain` takes the snapshot before it waits for its locks, so a first try waits out a reload in progress.
                if (!tables.every(isLockable))
                    await begin(locks(tables, ''), tag);
                return nameIn(await begin(locks(tables, ''), tag));
            },
            mayQueueBehindTake: (tables) => isInTransaction && tables.every(isLockable),
            async join(tables, name) {
                // Waiting behind DDL that waits for our own lead would never end, and would block the application too.
                const impatient = "set local lock_timeout = '1s'";
                return nameIn(await begin([impatient, importing(name), ...locks(tables, 'nowait')]));
            },
            async leave() {
                isInTransaction = false;
                await control('rollback');
            },
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/repair.js

/** Plain SQL cannot raise an error, so a cast fails and quotes the message. The count keeps it from failing early. */
const expectCount = (from, rows, message) => `select ${from} having case when count(*) <> ${rows} then (${dialect.text(`${message} Rows found: `)} || count(*))::boolean end;`;
/** The table, and its partitions and heirs at any depth. */
const withTree = (table) => `with recursive tree as (
    select ${dialect.text(qualified(table))}::regclass::oid as oid
    union select inhrelid from pg_inherits join tree on inhparent = tree.oid)`;
function capacity({ base, name, kind, storage }) {
    // A domain's name does not show the limits of its type.
    const isDomain = storage !== undefined;
    const [size, scale = 0] = (!isDomain && /\(([\d,-]+)\)/.exec(name)?.[1]?.split(',').map(Number)) || [];
    if (kind === 'integer')
        return { scale: 0 };
    if (kind === 'float')
        return { isSingle: base === 'float4' };
    if (kind === 'decimal')
        return { scale: size === undefined ? undefined : scale, hidesScale: isDomain || base === 'money' };
    if (['time', 'timestamp', 'instant'].includes(kind))
        return { scale: size ?? 6 };
    return {
        characters: ['varchar', 'bpchar'].includes(base) ? size : undefined,
        isPadded: base === 'bpchar',
        lacksNul: true,
    };
}
const repair = {
    preamble: [
        'begin;',
        "set local client_encoding = 'UTF8';",
        "set local timezone = 'UTC';",
        "set local datestyle = 'ISO, YMD';",
        "set local intervalstyle = 'postgres';",
        'set local extra_float_digits = 3;',
        "set local bytea_output = 'hex';",
        'set constraints all deferred;',
    ],
    // After an error, this rolls back.
    ending: ['commit;'],
    tableName: qualified,
    temporary: (_beside, name) => ({
        name: `pg_temp.${name}`,
        create: (select = 'select null::text as id limit 0') => `create temporary table ${name} on commit drop as ${select};\nalter table pg_temp.${name} add primary key (id);`,
    }),
    lookUp: (id, temporary) => ({
        prepare: [`analyze ${temporary};`],
        condition: `${id} in (select id from ${temporary})`,
    }),
    expectChanged: (statement, rows, message) => `with changed as (${statement} returning 1)\n  ${expectCount('from changed', rows, message)}`,
    expectCount,
    capacity,
    values: 'overriding system value values',
    value({ column: { type }, form }, _from, _cell, show) {
        const shown = show();
        if (form.zone)
            return atTimeZone(`${dialect.text(shown.replace('+00', ''))}::timestamp`, form.zone);
        // Money's own input follows the locale.
        if (type.base === 'money')
            return `${dialect.text(shown)}::numeric`;
        if (form.kind !== 'bytes')
            return dialect.text(shown);
        return dialect.text(type.kind === 'uuid' ? shown.slice(2) : byteaInput(shown));
    },
    list({ form }, items) {
        const quoted = (item) => `"${(form.items?.[0]?.kind === 'bytes' ? byteaInput(item) : item).replace(/["\\]/g, '\\$&')}"`;
        return dialect.text(`{${items.map((item) => (item === null ? 'NULL' : quoted(item)))}}`);
    },
    sideEffects: (table) => `from (${withTree(table)}
    select from pg_trigger join tree on tgrelid = tree.oid where not tgisinternal and tgenabled in ('O', 'A')
    union all select from pg_rewrite join tree on ev_class = tree.oid
    union all select from pg_constraint join tree on confrelid = tree.oid
      where confdeltype not in ('a', 'r') or confupdtype not in ('a', 'r')) effects`,
    async inspect(query, table) {
        const [row] = await query(`
      ${withTree(table)}
      select relkind in ('r', 'p'),
        relkind = 'r' and (select count(*) from tree) > 1,
        relhasrules or exists (select from pg_trigger join tree on tgrelid = tree.oid where not tgisinternal and tgenabled in ('O', 'A')),
        (select json_agg(json_build_object(
           'schema', nspname, 'name', child.relname,
           'from', array(select attname from pg_attribute where attrelid = conrelid and attnum = any(conkey)
                         order by array_position(conkey, attnum)),
           'columns', array(select attname from pg_attribute where attrelid = confrelid and attnum = any(confkey)
                            order by array_position(confkey, attnum)),
           'changesOnDelete', confdeltype not in ('a', 'r'), 'changesOnUpdate', confupdtype not in ('a', 'r')))
         from pg_constraint join tree on confrelid = tree.oid
         join pg_class child on child.oid = conrelid join pg_namespace n on n.oid = child.relnamespace),
        (select json_agg(json_build_object('schema', nspname, 'name', part.relname))
         from tree join pg_class part using (oid) join pg_namespace n on n.oid = part.relnamespace
         where part.oid <> pg_class.oid)
      from pg_class where oid = ${dialect.text(qualified(table))}::regclass`);
        const [isStored, hasHeirs, hasTriggers, references, partitions] = row ?? [];
        const hazard = [
            isStored !== 't' && 'it is not a stored table.',
            hasHeirs === 't' &&
                'other tables inherit from it, and their rows would come back in it without their own columns. Repair those.',
            hasTriggers === 't' && 'its triggers or rules could change other data. Disable them first.',
        ].find((cause) => cause !== false);
        return { hazard, references: JSON.parse(references ?? '[]'), partitions: JSON.parse(partitions ?? '[]') };
    },
};

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/postgres/index.js




const engine = { connect: connect, catalog: catalog, dialect: dialect, tuned: tuned, repair: repair };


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
