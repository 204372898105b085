export const id = 443;
export const ids = [443];
export const modules = {

/***/ 6443:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  engine: () => (/* binding */ engine)
});

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/faults.js
var sql_faults = __webpack_require__(4955);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/computed.js
var computed = __webpack_require__(1830);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./node_modules/mysql2/index.js
var mysql2 = __webpack_require__(909);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/errors.js
var errors = __webpack_require__(1277);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/network.js
var network = __webpack_require__(4211);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/reader.js
var reader = __webpack_require__(4610);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tls.js
var tls = __webpack_require__(1508);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/versions.js
var versions = __webpack_require__(9624);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/conditions.js
var conditions = __webpack_require__(5751);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/expressions.js
/**
 * Where a function fails, MySQL gives NULL and a warning, and aggregates skip NULL. SQL has no way to raise
 * an error, so we overflow on purpose, and know the cause by the mark that the server's message quotes.
 */
const FAULTS = {
    size: {
        mark: 90001,
        message: 'a value is too large for the server to hash. Raise max_allowed_packet, or exclude it.',
    },
    zone: {
        mark: 90002,
        message: 'the server does not know the time-zone. Load its time zone tables, or give an offset such as +02:00.',
    },
};
const ALREADY_UTF8 = new Set(['utf8mb4', 'utf8mb3']);
const overflow = (fault = FAULTS.size) => `exp(${fault.mark} + rand())`;
const orFail = (result, fault = FAULTS.size) => `ifnull(${result}, ${overflow(fault)})`;
const checked = (value, result, fault = FAULTS.size) => `if(${value} is null, null, ${orFail(result, fault)})`;
const orEmpty = (value) => `ifnull(${value}, '')`;
const binary = (text) => `cast(${text} as binary)`;
/** As text, a FLOAT has only six digits. A point holds its coordinates as IEEE bytes. Adding zero turns -0 into 0. */
const point = (value) => `point(${value} + 0e0, 0)`;
/**
 * The binary separator keeps every part's bytes, whatever their character sets. REPEAT gives the whole a blob's type,
 * so that no temporary table cuts it to a length that the server has guessed.
 */
const joined = (separator, parts) => `ifnull(concat_ws(${binary(separator)}, ${parts.join(', ')}), repeat('x', ${overflow()}))`;

// EXTERNAL MODULE: ./dist/.transpiled/src/model/portable.js
var portable = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/hashes.js
var hashes = __webpack_require__(9757);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/hash.js
// The native hash. docs/how-it-works.md gives the argument for its soundness.



const SEPARATOR = '0xff';
const PRINTED_PLAINLY = new Set(['decimal', 'date', 'time', 'timestamp', 'instant']);
/** Where GROUP_CONCAT has cut its result, that is at least this long. */
const CUT_LENGTH = 'least(@@group_concat_max_len, @@max_allowed_packet) - 8';
/** As text, or MariaDB would take the rows beside it for a UUID too, and find none. */
const UNIQUE = 'concat(uuid())';
/** Stored values print alike when their types are the same, so they need not be brought into canonical form. */
function partsOf(dialect, field) {
    const { type, name } = field.column;
    const value = dialect.name(name);
    const isString = type.kind !== 'json' && (type.storage !== undefined || type.kind === 'bytes');
    if (field.raw && type.kind === 'float')
        return [orEmpty(point(value))];
    if (field.raw && PRINTED_PLAINLY.has(type.kind))
        return [orEmpty(value)];
    if (!field.raw || !isString)
        return (0,hashes/* framed */.Qu)(dialect, field).map(orEmpty);
    const isUtf8 = ALREADY_UTF8.has(type.storage ?? '');
    // UTF-8 cannot hold the separator, so it needs no length. The flag says whether CONCAT_WS has skipped it.
    if (isUtf8 && (type.maxBytes ?? Infinity) <= portable/* LONGEST_INLINE_BYTES */.xX)
        return [`isnull(${value})`, value];
    // MariaDB will not choose between a long value's hash and a short value in another character set.
    return (0,hashes/* sized */.Sk)(dialect, isUtf8 || !type.storage ? value : checked(value, binary(value)), type.maxBytes).map(orEmpty);
}
function nativeText(dialect, fields) {
    const parts = fields.flatMap((field) => partsOf(dialect, field));
    return joined(SEPARATOR, parts.length > 0 ? parts : ["''"]);
}
/** A key of one column is spared the joining, which costs a tenth of a pass. */
function nativeKeyHash(dialect, fields) {
    const value = fields.length === 1 && partsOf(dialect, fields[0]).at(-1);
    return `crc32(${value ? orEmpty(value) : nativeText(dialect, fields)})`;
}
/** One SHA-256 for many rows. Where their text was cut, INSERT reaches into it, and makes it equal no other. */
function quickDigest(dialect, { fields, salt }) {
    const [row, separator] = salt ? [nativeText(dialect, fields), SEPARATOR] : [(0,hashes/* portableText */.Ln)(dialect, fields), "','"];
    const rows = `group_concat(${row} separator ${separator})`;
    return dialect.sha256Word(`ifnull(insert(${rows}, ${CUT_LENGTH}, 0, ${UNIQUE}), ${UNIQUE})`, 0);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/dialect.js



const ESCAPES = { "'": "''", '\\': '\\\\', '\0': '\\0', '\r': '\\r', '\x1a': '\\Z' };
/** The types into which copiers put a point. They print it as `(x,y)`. */
const POINTS = ['point', 'Point', 'Geometry'];
const qualified = ({ schema, name }) => `${dialect.name(schema)}.${dialect.name(name)}`;
const trimZeros = (value) => `trim(trailing '.' from trim(trailing '0' from ${value}))`;
function utf8(value, { storage }) {
    if (!storage)
        return `concat(${value})`;
    if (ALREADY_UTF8.has(storage))
        return value;
    const converted = `convert(${value} using utf8mb4)`;
    if (storage === 'latin1')
        return checked(value, converted);
    // Bytes that have no Unicode character become "?". Such a value keeps its own bytes, after one that UTF-8 lacks.
    const survives = `${binary(`convert(${converted} using ${storage})`)} = ${binary(value)}`;
    return checked(value, `if(${survives}, ${binary(converted)}, concat(0xff, ${binary(value)}))`);
}
function temporal(value, type, { zone }) {
    const inZone = `convert_tz(${value}, '+00:00', ${dialect.text(zone ?? '')})`;
    const text = zone ? checked(value, `if(${value} + 0 = 0, ${value}, ${inZone})`, FAULTS.zone) : `concat(${value})`;
    return /\([1-6]\)/.test(type.name) ? trimZeros(text) : text;
}
/** A SET's labels, as the items of a list. No label can hold a comma. */
function labels(value, type) {
    const items = type.name.split("','").map((_, index) => {
        const label = `substring_index(substring_index(${binary(utf8(value, type))}, ',', ${index + 1}), ',', -1)`;
        return `if(bit_count(${value} + 0) > ${index}, concat(length(${label}), ':', ${label}), '')`;
    });
    return checked(value, `concat(${items.join(', ')})`);
}
function asText(value, { kind, base }, beside) {
    if (base === 'geometry' && POINTS.includes(beside.name))
        return `concat('(', st_x(${value}), ',', st_y(${value}), ')')`;
    if (base === 'geometry')
        return `concat('SRID=', st_srid(${value}), ';', st_astext(${value}))`;
    if (kind === 'bytes' || kind === 'other')
        return `lower(hex(${value}))`;
    // As text, a FLOAT has only six digits, and a BIT is its bytes.
    return `cast(${value}${kind === 'float' ? ' + 0e0' : base === 'bit' ? ' + 0' : ''} as char)`;
}
function canonical(value, type, form) {
    if (form.reading === 'bits')
        return `lpad(bin(${value} + 0), ${/\d+/.exec(type.name)?.[0] ?? 1}, '0')`;
    if (form.reading === 'labels')
        return labels(value, type);
    if (form.reading === 'midnight')
        return `concat(${value}, ' 00:00:00')`;
    if (form.reading === 'ipv6')
        return `concat('::ffff:', ${value})`;
    switch (type.kind) {
        case 'integer':
            return /bit|year|zerofill/.test(type.name) ? `(${value} + 0)` : value;
        case 'decimal':
            // The sum drops ZEROFILL's padding, and makes sure that there is a point to trim up to.
            return trimZeros(`${value} + 0.0`);
        case 'float':
            return `concat('f', lower(hex(reverse(substr(${point(value)}, 10, 8)))))`;
        case 'date':
        case 'time':
        case 'timestamp':
        case 'instant':
            return temporal(value, type, form);
        case 'bytes':
        case 'other':
            return checked(value, `lower(hex(${value}))`);
        case 'json':
            // Past max_allowed_packet, MySQL reads a document as an empty text.
            return type.storage ? utf8(value, type) : checked(value, `nullif(convert(${value} using utf8mb4), '')`);
        default:
            if (form.kind === 'bytes')
                return `replace(${value}, '-', '')`;
            if (form.dropsPadding)
                return `rtrim(${utf8(value, type)})`;
            if (form.kind !== 'uuid')
                return utf8(value, type);
            if (!ALREADY_UTF8.has(type.storage ?? ''))
                return `lower(${utf8(value, type)})`;
            // The binary collation changes case at half the cost. Left explicit, it would convert the whole row to its set.
            return binary(`lower(${value} collate ${type.storage}_bin)`);
    }
}
const dialect = {
    name: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
    // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that MySQL's clients mangle
    text: (value) => `'${value.replace(/['\\\0\r\x1a]/g, (character) => ESCAPES[character])}'`,
    literal({ type }, _form, shown) {
        if (['integer', 'decimal', 'float'].includes(type.kind) && /^-?\d[\d.e+-]*$/.test(shown))
            return shown;
        if (type.kind === 'bytes')
            return `x'${shown.slice(2)}'`;
        if (type.kind !== 'instant' || shown.startsWith('0000'))
            return dialect.text(shown.replace(/(?<=^0000.*)\+00$/, ''));
        return `convert_tz(${dialect.text(shown.replace('+00', ''))}, '+00:00', @@time_zone)`;
    },
    canonical,
    spelling: (value, type) => type.base === 'set' ? utf8(value, type) : checked(value, `concat('0x', lower(hex(${value})))`),
    asText,
    // In a condition, IS NULL is also true of a zero date. A vector has no other comparison.
    isNull: (value, { base }) => `${value} ${base === 'vector' ? 'is' : '<=>'} null`,
    concat: (texts) => `concat(${texts.join(', ')})`,
    join: (values) => joined("','", values.map(orEmpty)),
    byteLength: (text) => `length(${text})`,
    prefix: (text, length) => `left(${text}, ${length})`,
    hex: (text) => checked(text, `lower(hex(concat(${text})))`),
    // MySQL 9.6 has no MD5, and SHA2 is no slower.
    sha256: (text) => `sha2(${text}, 256)`,
    // A sum of CONV's strings would be a double.
    sha256Word: (text, word) => `cast(conv(substr(sha2(${text}, 256), ${word * 16 + 1}, 16), 16, 10) as unsigned)`,
    integerToHex: (integer) => `hex(${integer})`,
    exact: (integer) => `concat(${integer} + 0)`,
    bitAnd: (integer, mask) => `(${integer} & ${mask})`,
    integer: (value, wide) => `cast(${value} as ${wide ? 'decimal(21)' : 'signed'})`,
    divide: (integer, divisor) => `(${integer} div ${divisor})`,
    chance: (share) => `rand() < ${share}`,
    isFlagged: (flags, integer) => `ascii(substr(_binary '${flags}', ${integer} + 1, 1)) = 49`,
    nativeHash(fields) {
        return dialect.sha256Word(nativeText(this, fields), 0);
    },
    nativeKeyHash(fields) {
        return nativeKeyHash(this, fields);
    },
    quickDigest(read) {
        return quickDigest(this, read);
    },
    from: (table, { keyRanges, others }) => `from ${qualified(table)}${(0,conditions/* where */._M)([...keyRanges, ...others])}`,
    mostRanges: 1000,
};

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/connection.js









const SESSION = [
    'set session transaction isolation level repeatable read, read only',
    // Whatever the server's defaults: no padding, no cut results, and each statement sees fresh data.
    `set names utf8mb4, sql_mode = 'ALLOW_INVALID_DATES', time_zone = '+00:00', sql_select_limit = 18446744073709551615,
   sql_auto_is_null = 0, autocommit = 1, group_concat_max_len = 16777216, sort_buffer_size = 4194304
   /*!80000 , information_schema_stats_expiry = 0 */ /*!80030 , show_gipk_in_create_table_and_information_schema = 1 */`,
];
/** No SQL function names a type. So a query that ends with this gives one row: the protocol's names for its types. */
const TYPES_ONLY = 'limit 0 /* types */';
const typeOf = ({ columnType = -1 }) => mysql2.Types[columnType] ?? null;
const PASSING = new Set([
    'PROTOCOL_CONNECTION_LOST',
    'ER_CON_COUNT_ERROR',
    'ER_TOO_MANY_USER_CONNECTIONS',
    'ER_USER_LIMIT_REACHED',
    'ER_SERVER_SHUTDOWN',
    'ER_LOCK_DEADLOCK',
]);
const VALUE_FREE = /SUBQUERY_NO_1_ROW|READ_ONLY|ACCESS_DENIED|TIMEOUT/;
/** During a TLS handshake, the driver replaces the network's error code with its own. */
const LOST = /ECONNRESET|EPIPE|closed state|Connection was killed|socket disconnected|disconnected by the server/;
function fail(error) {
    const { code, message } = error;
    if (message === 'connect ETIMEDOUT')
        throw (0,network/* loginTimeout */.lM)();
    if (code === 'MYSQL_CLEAR_PASSWORD_NOT_ENABLED') {
        throw new Error('the server asks for the password as it is, as for an IAM token. That is sent only to a verified server: ' +
            'give its CA in source-ca or target-ca, or use sslmode=verify-full.');
    }
    const fault = Object.values(FAULTS).find(({ mark }) => code === 'ER_DATA_OUT_OF_RANGE' && message.includes(`${mark} +`));
    if (fault)
        throw new Error(fault.message);
    throw (0,network/* classify */.L8)(error, (name, text) => PASSING.has(name) || LOST.test(text), VALUE_FREE);
}
function refuseUnsupported(version) {
    if (/TiDB/i.test(version))
        (0,versions/* refuseProduct */.o)('TiDB', 'it has no read-only sessions');
    if (/Vitess|PlanetScale/i.test(version))
        (0,versions/* refuseProduct */.o)('Vitess', "it does not take MySQL's session settings");
    // MariaDB 10 puts a version for old clients before its own.
    if (version.includes('MariaDB'))
        (0,versions/* refuseOlder */.z)('MariaDB', version.replace(/^5\.5\.5-/, ''), '10.6');
    else
        (0,versions/* refuseOlder */.z)('MySQL', version, '8.0');
}
function connection_open(endpoint, tls) {
    const { host, port } = endpoint;
    const socket = (0,external_node_net_.connect)({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: network/* KEEP_ALIVE_MS */.t5 });
    // mysql2 tells TLS no host for an IP address, and Node would then check the certificate against "localhost".
    Object.assign(socket, { _host: host });
    const client = mysql2.createConnection({
        stream: socket,
        host,
        port,
        user: endpoint.user,
        password: endpoint.password(),
        database: endpoint.database,
        ssl: tls && { ...tls, verifyIdentity: endpoint.sslMode === 'verify-full' },
        // An account's first login needs this or TLS, and whoever goes without TLS already trusts the network.
        allowPublicKeyRetrieval: true,
        // For IAM tokens. Anyone can get a certificate from a public CA, so that alone verifies nothing.
        enableCleartextPlugin: endpoint.sslMode === 'verify-full' || (endpoint.sslMode === 'verify-ca' && !!endpoint.ca),
        connectTimeout: endpoint.connectTimeoutMs,
        flags: ['-LOCAL_FILES'],
        rowsAsArray: true,
        supportBigNumbers: true,
        bigNumberStrings: true,
        jsonStrings: true,
    });
    return new Promise((resolve, reject) => {
        client.on('connect', ({ serverVersion }) => resolve({ client, version: serverVersion, hangUp: () => socket.destroy() }));
        client.on('error', (error) => {
            socket.destroy();
            reject(error);
        });
    });
}
async function connect(endpoint) {
    const meansNoTls = (error) => error.code === 'HANDSHAKE_NO_SSL_SUPPORT';
    const { client, version, hangUp } = await (0,tls/* negotiateTls */.U)(endpoint, (tls) => connection_open(endpoint, tls), meansNoTls).catch(fail);
    let inFlight;
    // A streamed query is not told when its connection is lost.
    client.on('error', (error) => inFlight?.(error));
    const query = (sql, onRow) => new Promise((resolve, reject) => {
        inFlight = reject;
        client
            .query(sql)
            .on('fields', (fields) => sql.endsWith(TYPES_ONLY) && onRow(fields.map(typeOf)))
            .on('result', (row) => Array.isArray(row) && onRow(row.map((cell) => (cell === null ? null : String(cell)))))
            .on('error', reject)
            .on('end', () => {
            inFlight = undefined;
            resolve();
        });
    }).catch(fail);
    const connection = {
        query,
        async stopQueries(prefix) {
            const running = `select id from information_schema.processlist where locate(${dialect.text(prefix)}, info) = 1`;
            for (const [id] of await (0,reader/* collect */.F)(query, running)) {
                await (0,reader/* collect */.F)(query, `kill ${Number(id)}`).catch((error) => {
                    if (error.cause?.code !== 'ER_NO_SUCH_THREAD')
                        throw error;
                });
            }
        },
        close: () => (inFlight ? hangUp() : client.end(hangUp)),
    };
    const refuseByOwnVersion = async () => refuseUnsupported(String(await (0,reader/* collect */.F)(query, 'select version()')));
    try {
        try {
            refuseUnsupported(version);
        }
        catch (error) {
            // A proxy greets with a bare version of its own: ProxySQL's is 5.5.30.
            if (!/^[\d.]+$/.test(version))
                throw error;
            await refuseByOwnVersion();
        }
        for (const statement of SESSION) {
            await (0,reader/* collect */.F)(query, statement).catch(async (error) => {
                if (!(error instanceof errors/* PassingError */.aB))
                    await refuseByOwnVersion();
                throw error;
            });
        }
    }
    catch (error) {
        hangUp();
        throw error;
    }
    return connection;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/types.js
const FAMILIES = [
    ['integer', /^(tiny|small|medium|big)?int$|^(year|bit)$/],
    ['decimal', /^decimal$/],
    ['float', /^(float|double)$/],
    ['text', /^(var)?char$|text$|^(enum|set|inet4|inet6)$/],
    ['uuid', /^uuid$/],
    ['bytes', /binary$|blob$/],
    ['date', /^date$/],
    ['time', /^time$/],
    ['timestamp', /^datetime$/],
    ['instant', /^timestamp$/],
    ['json', /^json$/],
];
/** Not every `_ci` collation: Danish ones tell `aa` from `aA`. */
const CASELESS_COLLATIONS = /^(latin1_swedish|(ascii|utf8(mb[34])?)_(general|unicode|unicode_520|0900_ai|uca1400_ai))_ci$/;
function valueType({ base, spelled, charset, characters, collation }, isJson) {
    const kind = isJson ? 'json' : (FAMILIES.find(([, pattern]) => pattern.test(base))?.[0] ?? 'other');
    // A display width means nothing, and only some versions print one.
    const name = isJson ? 'json' : spelled.replace(/^(\w*int|year)\(\d+\)(?!.*zerofill)/, '$1');
    return {
        kind,
        name,
        // The spatial types share one format.
        base: kind === 'other' && base !== 'vector' ? 'geometry' : base,
        storage: charset?.replace(/^utf8$/, 'utf8mb3'),
        maxBytes: characters === null ? undefined : Number(characters) * 4,
        ...(kind === 'other' && { printsBytes: true }),
        ...(['date', 'timestamp', 'instant'].includes(kind) && { hasZeroDate: true }),
        ...(base.endsWith('char') && CASELESS_COLLATIONS.test(collation ?? '') && { ignoresCase: true }),
    };
}
const PADDED_COLLATIONS = /^(ascii|latin1|utf8mb[34])_(bin|general_ci|swedish_ci|unicode_ci|unicode_520_ci)$/;
const UNPADDED_COLLATIONS = /^utf8mb4_0900_(ai_ci|as_cs|bin)$/;
/**
 * Where they disagree, a row lies in no range of the index, as with MariaDB's CHAR under a collation that does not pad.
 * So only what the tests cover is trusted.
 */
function indexAgreesWithOperators(base, collation, isMariaDb) {
    if (base === 'binary' || base === 'varbinary')
        return true;
    const isTried = PADDED_COLLATIONS.test(collation ?? '') || (!isMariaDb && UNPADDED_COLLATIONS.test(collation ?? ''));
    return (base === 'char' || base === 'varchar') && isTried;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/computed.js




/** By the protocol's name for it: the type that holds every such value. All others are strings. */
const WIDEST = [
    [/^(TINY|SHORT|INT24|LONG|LONGLONG|YEAR|BIT)$/, 'bigint'],
    [/DECIMAL$/, 'decimal'],
    [/^(FLOAT|DOUBLE)$/, 'double'],
    [/DATE$/, 'date'],
    [/^TIME$/, 'time(6)'],
    [/^DATETIME$/, 'datetime(6)'],
    [/^TIMESTAMP$/, 'timestamp(6)'],
    [/^JSON$/, 'json'],
];
async function computed_computed(query, table, sql) {
    const from = `from ${(0,computed/* typedNull */.aN)(dialect, table, sql)}`;
    const [[sent] = []] = await query(`select x ${from} ${TYPES_ONLY}`);
    const widest = WIDEST.find(([pattern]) => pattern.test(sent ?? ''))?.[1];
    // A result's own character set is the session's.
    const [[charset = null] = []] = widest ? [] : await query(`select nullif(charset(x), 'binary') ${from}`);
    const spelled = widest ?? (charset ? 'longtext' : 'longblob');
    const base = spelled.replace('(6)', '');
    // The value must print as its type does: with six digits of a second, or without ZEROFILL's padding.
    const printed = spelled !== base ? `cast(${sql} as ${spelled.replace('timestamp', 'datetime')})` : sql;
    return {
        type: valueType({ base, spelled, charset, characters: null, collation: null }, false),
        nullable: true,
        sql: base === 'bigint' ? `(${sql} + 0)` : printed,
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/incarnation.js


/** The rows of any other engine, or of a view, may be kept elsewhere. */
const LOCAL_ENGINES = new Set(['InnoDB', 'MyISAM', 'Aria', 'MEMORY']);
/** The statements that can replace a table's rows wholesale. MariaDB counts CREATE OR REPLACE as a creation. */
const STATEMENTS = ['create_table', 'drop_table', 'drop_db', 'truncate', 'rename_table', 'alter_table', 'optimize'];
/** InnoDB spells other names in an encoding of its own. */
const PLAIN_NAME = /^\w+$/;
/**
 * Changes with any such statement on any table, and with a restart. A table's own times would not do: they count whole
 * seconds, and TRUNCATE can leave them as they were.
 */
async function serverActivity(query) {
    const names = STATEMENTS.map((statement) => `'Com_${statement}'`);
    const counts = await query(`show global status where variable_name in (${names})`);
    // UUID_SHORT holds the time at which the server started, above a counter of 24 bits.
    return JSON.stringify([await query('select @@hostname, concat(uuid_short() >> 24)'), counts]);
}
/** InnoDB gives a new id to each table or partition that it makes or empties. Seeing them takes the PROCESS privilege. */
function innoDbTables(query, schemas, isMariaDb) {
    return query(`
    select * from information_schema.${isMariaDb ? 'innodb_sys_tables' : 'innodb_tables'}
    where lower(substring_index(name, '/', 1)) in (${schemas.map((schema) => dialect.text(schema.toLowerCase()))})
    order by table_id`).catch((error) => {
        (0,sql_faults/* causeOf */.rl)(error);
        return [];
    });
}
/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
async function incarnations(query, tables) {
    if (tables.length === 0)
        return [];
    const schemas = [...new Set(tables.map(({ schema }) => schema))];
    const isMariaDb = (await query('select version()')).join().includes('MariaDB');
    // Servers that one script has built give out the same ids. MariaDB has no id of its own, so the time tells them apart.
    const listed = await query(`
    select table_schema, table_name, engine, unix_timestamp(create_time), ${isMariaDb ? '@@hostname' : '@@server_uuid'}
    from information_schema.tables where table_schema in (${schemas.map(dialect.text)})`);
    const byName = new Map(listed.map((row) => [JSON.stringify(row.slice(0, 2)), row]));
    const stored = new Map();
    for (const row of await innoDbTables(query, schemas, isMariaDb)) {
        // A partition is named db/table#p#partition.
        const path = row[1].toLowerCase().replace(/#p#.*/, '');
        stored.set(path, [...(stored.get(path) ?? []), row]);
    }
    const activity = await serverActivity(query);
    return tables.map(({ schema, name }) => {
        const row = byName.get(JSON.stringify([schema, name]));
        if (!LOCAL_ENGINES.has(row?.[2] ?? ''))
            return undefined;
        const hasIds = row?.[2] === 'InnoDB' && PLAIN_NAME.test(schema + name);
        const ids = hasIds ? stored.get(`${schema}/${name}`.toLowerCase()) : undefined;
        return JSON.stringify([row, ids ?? activity]);
    });
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/groups.js
var groups = __webpack_require__(5530);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/information-schema.js
// Reads each view of information_schema once, for all the tables. Joins among them would take quadratic time.


async function readServer(query) {
    const [row] = await query('select version()');
    const isMariaDb = !!row?.[0]?.includes('MariaDB');
    // MySQL puts one more backslash before each quote and backslash.
    return { isMariaDb, expression: (listed) => (isMariaDb ? listed : listed.replace(/\\(['\\])/g, '$1')) };
}
/** MariaDB turns a list such as ('t', 'T') into a lookup of its first name, unless there is another name in it. */
function list(names) {
    const distinct = [...new Set(names)];
    return (distinct.length > 1 ? [...distinct, ''] : distinct).map(dialect.text).join();
}
/** Returns the rows of each name, with the values of `columns` in order. */
async function readRows(query, names, { view, columns, schema = 'table_schema', table = 'table_name', rest = '' }) {
    if (names.length === 0)
        return () => [];
    const rows = await query(`
    select ${schema}, ${table}, ${columns} from information_schema.${view}
    where ${schema} in (${list(names.map((name) => name.schema))}) and ${table} in (${list(names.map(({ name }) => name))}) ${rest}`);
    const byName = (0,groups/* groupBy */.$)(rows, (row) => JSON.stringify(row.slice(0, 2)));
    return ({ schema, name }) => (byName.get(JSON.stringify([schema, name])) ?? []).map((row) => row.slice(2));
}
/** The same with named fields. `fields` has the SQL for each. */
async function readView(query, names, { fields, ...view }) {
    const rowsOf = await readRows(query, names, { ...view, columns: Object.values(fields).join() });
    return (name) => rowsOf(name).map((row) => Object.fromEntries(Object.keys(fields).map((field, at) => [field, row[at]])));
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/schema-objects.js
var schema_objects = __webpack_require__(9920);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/counters.js



/** One value for each, in one statement. */
async function readEach(query, all, sql) {
    const selects = all.map((one, place) => `select ${place}, cast((${sql(one)}) as char)`);
    const rows = all.length > 0 ? await query(selects.join(' union all ')) : [];
    return new Map(rows.map(([place, value]) => [all[Number(place)], value]));
}
/** Rows are read before counters, so that an insert in between cannot make a counter look behind. */
async function readCounters(query, all) {
    const highest = await readEach(query, all, (one) => `select max(${dialect.name(one.column)}) from ${qualified(one)}`);
    const tableOf = await readView(query, all, { view: 'tables', fields: { next: 'auto_increment' } });
    const readSequences = (some) => readEach(query, some, ({ sequence }) => `select next_not_cached_value from ${sequence} where increment >= 0`);
    const sequenced = all.filter(({ sequence }) => sequence);
    const hidden = new Map(await (0,sql_faults/* findFaults */.HA)(sequenced, (some) => readSequences(some).then(() => undefined, sql_faults/* causeOf */.rl)));
    const sequences = await readSequences(sequenced.filter((one) => !hidden.has(one)));
    return new Map(all.map((one) => {
        if (hidden.has(one)) {
            return [one, { fault: `its sequence cannot be checked. The account needs GRANT SELECT ON ${one.sequence}.` }];
        }
        const [next, last] = [one.sequence ? sequences.get(one) : tableOf(one)[0]?.next, highest.get(one)];
        if (!next || !last)
            return [one, {}];
        const state = BigInt(next) <= BigInt(last) ? 'behind' : 'free';
        return [one, { counter: { name: one.sequence ?? one.column, next, state } }];
    }));
}

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/tokens.js
var sql_tokens = __webpack_require__(5991);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/definitions.js

const QUOTING = {
    text: /'(?:[^'\\]|\\.|'')*'|"(?:[^"\\]|\\.|"")*"/,
    quotedName: /`[^`]*(?:``[^`]*)*`/,
    unquote: (quoted) => quoted.slice(1, -1).replaceAll('``', '`'),
};
/** The server quotes every name that it prints. */
const printedTokens = (0,sql_tokens/* tokenizer */.OH)({ ...QUOTING, bareName: () => undefined });
/** A restore may strip comments. Those that start with `/*!` are code. */
const bodyTokens = (0,sql_tokens/* tokenizer */.OH)({
    ...QUOTING,
    comment: /(?:#|--(?=\s))[^\n]*|\/\*(?!M?!).*?\*\//,
    bareName: (word) => word,
});
const isString = (term) => typeof term === 'string' && /^['"]/.test(term);
/** `from a, b, c` is printed as `a join b join c`, and restored as `((a join b) join c)`, which means the same. */
function withoutJoinBrackets(tokens) {
    const needless = new Set();
    for (const [place, { term, depth }] of tokens.entries()) {
        if (term !== '(' || !(tokens[place - 1]?.term === 'from' || needless.has(place - 1)))
            continue;
        const end = (0,sql_tokens/* closing */.ET)(tokens, place);
        const words = (0,sql_tokens/* termsOf */.fd)(tokens.slice(place, end).filter((token) => token.depth === depth + 1));
        const isJoin = (words.includes('join') || words.includes('straight_join')) && !words.includes('select');
        if (isJoin)
            needless.add(place).add(end);
    }
    return tokens.filter((_, place) => !needless.has(place));
}
function definitionTerms(sql) {
    return (0,sql_tokens/* termsOf */.fd)(withoutJoinBrackets((0,sql_tokens/* unwrapped */.DE)(printedTokens(sql)))).flatMap((term, place, terms) => {
        if (typeof term !== 'string' || isString(term))
            return [term];
        // A string is marked with the character set of the client that sent it, as in _latin1'a'.
        if (/^_(?!binary$)\w+$/.test(term) && isString(terms[place + 1]))
            return [];
        return [term.toLowerCase().replace(/^utf8(?=_|$)/, 'utf8mb3')];
    });
}
const bodyTerms = (body) => (0,sql_tokens/* termsOf */.fd)(bodyTokens(body));

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/column-objects.js




const NEXT_VALUE = /^nextval\((`(?:[^`]|``)*`\.`(?:[^`]|``)*`)\)$/;
/** MariaDB gives a default as SQL. MySQL gives a constant without its quotes. */
function defaultOf({ value, extra }, server) {
    if (value === null || (server.isMariaDb && value === 'NULL'))
        return undefined;
    if (server.isMariaDb)
        return value;
    return extra?.includes('DEFAULT_GENERATED') ? server.expression(value) : dialect.text(value);
}
/** One spelling for what the two servers print differently: the present time, and a number. */
const plain = (sql) => sql.replace(/^(?:current_timestamp|now)(?:\(\)|(\(\d\)))?$/i, 'current_timestamp$1').replace(/^'(-?[\d.]+)'$/, '$1');
/** information_schema cuts bytes at the first zero, and has `?` for a character such as an emoji. */
const mayBeGarbled = ({ value, extra, collation }) => !!value && !extra?.includes('DEFAULT_GENERATED') && (collation ? value.includes('?') : value.startsWith('0x'));
/** The CREATE statements of the few tables whose defaults may be garbled. MariaDB's are garbled too. */
async function readStatements(query, tables) {
    const statements = new Map();
    for (const table of tables) {
        const [row] = await query(`show create table ${qualified(table)}`);
        statements.set(table, row?.[1] ?? '');
    }
    return statements;
}
function exactDefault(row, statement = '') {
    if (!mayBeGarbled(row))
        return undefined;
    const line = statement.split('\n').find((one) => one.startsWith(`  ${dialect.name(row.name)} `));
    return / DEFAULT (0x\w+|'(?:[^'\\]|\\.|'')*')/.exec(line ?? '')?.[1];
}
function objectsOf(row, server, statement) {
    const column = row.name;
    const object = (sort, keyword, sql) => {
        if (sql === undefined || sql === null)
            return [];
        const terms = [keyword, ...(NEXT_VALUE.test(sql) ? ['nextval'] : definitionTerms(plain(sql)))];
        return [{ sort, name: column, column, shown: `${keyword} ${sql}`.trim(), terms }];
    };
    const [, storage] = /(VIRTUAL|STORED) GENERATED/.exec(row.extra ?? '') ?? [];
    return [
        ...object('default', 'DEFAULT', exactDefault(row, statement) ?? defaultOf(row, server)),
        ...object('generated column', `${storage} AS`, storage && server.expression(row.expression ?? '')),
        ...object('on update', 'ON UPDATE', /on update ([^\s,]+)/i.exec(row.extra ?? '')?.[1]),
        ...object('identity', 'AUTO_INCREMENT', row.extra?.includes('auto_increment') ? '' : undefined),
        ...object('collation', 'COLLATE', row.collation),
    ];
}
function countedIn(table, { name, value, extra }) {
    const sequence = NEXT_VALUE.exec(value ?? '')?.[1];
    const isInteger = table.columns.some((column) => column.name === name && column.type.kind === 'integer');
    const isCounted = isInteger && !table.fault && (sequence || extra?.includes('auto_increment'));
    return isCounted ? [{ ...table, column: name, sequence }] : [];
}
async function columnObjects(query, tables, server) {
    const rowsOf = await readView(query, tables, {
        view: 'columns',
        fields: {
            name: 'column_name',
            value: 'column_default',
            extra: 'extra',
            expression: 'generation_expression',
            collation: 'collation_name',
        },
    });
    const counted = new Map(tables.map((table) => [table, rowsOf(table).flatMap((row) => countedIn(table, row))]));
    const counters = await readCounters(query, [...counted.values()].flat());
    const garbled = tables.filter((table) => !server.isMariaDb && !table.fault && rowsOf(table).some(mayBeGarbled));
    const statements = await readStatements(query, garbled);
    return (table) => {
        // The key that MySQL adds by itself is not among the table's columns.
        const known = new Set(table.columns.map(({ name }) => name));
        const objects = rowsOf(table).flatMap((row) => known.has(row.name) ? objectsOf(row, server, statements.get(table)) : []);
        return objects.map((object) => {
            const one = counted.get(table)?.find(({ column }) => column === object.column);
            return one && object.sort === (one.sequence ? 'default' : 'identity')
                ? { ...object, ...counters.get(one) }
                : object;
        });
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/grants.js
// Without the TRIGGER privilege a table seems to have no triggers, so the account's grants must say that it has it.
// They come from SHOW GRANTS, since information_schema leaves out what an account has through a role.


const NAME = '`(?:[^`]|``)*`';
const LINE = new RegExp(`^(GRANT|REVOKE) ((?:${NAME}|[^\`])*?) ON (\\*|${NAME})\\.(\\*|${NAME}) (?:TO|FROM) (\\S+)`);
const nameIn = (quoted = '*') => quoted === '*' ? undefined : quoted.slice(1, -1).replaceAll('``', '`');
function parse(line) {
    const [, verb, privileges = '', schema, table, grantee = ''] = LINE.exec(line) ?? [];
    const hasTrigger = /\b(TRIGGER|ALL PRIVILEGES)\b/.test(privileges.replace(new RegExp(NAME, 'g'), ''));
    return verb
        ? [{ isRevoked: verb === 'REVOKE', hasTrigger, schema: nameIn(schema), table: nameIn(table), grantee }]
        : [];
}
const WILDCARDS = { '%': '.*', _: '.' };
function isLike(pattern, name) {
    const source = pattern.replace(/\\?(.)/gsu, (found, character) => {
        return WILDCARDS[found] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
    });
    return new RegExp(`^${source}$`, 'su').test(name);
}
/** Returns, for a table whose triggers or checks the account would not see, the cause and the fix. */
async function readGrants(query, { isMariaDb }) {
    const grants = (await query('show grants')).flatMap(([line]) => parse(line));
    const [partialRevokes] = await query("show variables like 'partial_revokes'");
    const hasWildcards = partialRevokes?.[1] !== 'ON';
    const onTables = new Set(grants.filter((one) => one.hasTrigger).map((one) => JSON.stringify([one.schema, one.table])));
    const wider = grants.filter(({ table }) => table === undefined);
    function coversSchema(name) {
        const named = wider.filter(({ schema }) => schema && (schema === name || (hasWildcards && isLike(schema, name))));
        if (named.some(({ isRevoked, hasTrigger }) => isRevoked && hasTrigger))
            return false;
        if (wider.some(({ schema, hasTrigger }) => schema === undefined && hasTrigger))
            return true;
        // Of an account's patterns that fit a database, the server applies only one, and prefers the name itself.
        return [...(0,groups/* groupBy */.$)(named, ({ grantee }) => grantee).values()].some((own) => {
            const exact = own.filter(({ schema }) => schema?.replace(/\\(.)/gs, '$1') === name);
            return (exact.length > 0 ? exact : own).every(({ hasTrigger }) => hasTrigger);
        });
    }
    return (table) => {
        if (coversSchema(table.schema))
            return undefined;
        // MariaDB lists no checks to an account that has its grants on single tables.
        if (isMariaDb) {
            return `its triggers or checks are hidden. The account needs GRANT TRIGGER ON ${dialect.name(table.schema)}.*.`;
        }
        if (onTables.has(JSON.stringify([table.schema, table.name])))
            return undefined;
        return `its triggers are hidden. The account needs GRANT TRIGGER ON ${qualified(table)}.`;
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/objects.js







const quoted = (name) => dialect.name(name ?? '');
const words = (...parts) => parts.filter(Boolean).join(' ');
function defined(sort, name, shown, terms = definitionTerms(shown)) {
    return { sort, name: name ?? '', shown, terms };
}
/** The rows of each object that has one for each of its columns or parts. */
const byName = (rows) => [...(0,groups/* groupBy */.$)(rows, ({ name }) => name).values()];
const indexes = async (query, tables, { isMariaDb, expression }) => {
    const rowsOf = await readView(query, tables, {
        view: 'statistics',
        fields: {
            name: 'index_name',
            kind: "if(non_unique, '', 'UNIQUE')",
            method: 'index_type',
            column: 'column_name',
            length: "if(index_type = 'SPATIAL', null, sub_part)",
            order: "if(collation = 'D', 'DESC', '')",
            computed: isMariaDb ? 'null' : 'expression',
            state: `if(${isMariaDb ? "ignored = 'YES'" : "is_visible = 'NO'"}, 'INVISIBLE', '')`,
        },
        rest: 'order by seq_in_index',
    });
    return (table) => byName(rowsOf(table)).flatMap((rows) => {
        const [{ name, kind, method, state }] = rows;
        // A plain primary key is compared with the columns.
        if (name === 'PRIMARY' && rows.every(({ length, order }) => !length && !order))
            return [];
        const parts = rows.map(({ column, length, order, computed }) => words(computed ? `(${expression(computed)})` : quoted(column) + (length ? `(${length})` : ''), order));
        return [defined('index', name, words(kind, 'INDEX', `(${parts.join(', ')})`, `USING ${method}`, state))];
    });
};
const foreignKeys = async (query, tables) => {
    const columnsOf = await readView(query, tables, {
        view: 'key_column_usage',
        fields: {
            name: 'constraint_name',
            column: 'column_name',
            schema: 'referenced_table_schema',
            parent: 'referenced_table_name',
            parentColumn: 'referenced_column_name',
        },
        rest: 'and referenced_table_name is not null order by ordinal_position',
    });
    // RESTRICT and NO ACTION are one rule here, and a dump may turn one into the other.
    const rule = (event) => `if(${event}_rule in ('RESTRICT', 'NO ACTION'), '', concat('ON ${event.toUpperCase()} ', ${event}_rule))`;
    const rulesOf = await readView(query, tables, {
        view: 'referential_constraints',
        schema: 'constraint_schema',
        fields: { name: 'constraint_name', onDelete: rule('delete'), onUpdate: rule('update') },
    });
    return (table) => {
        const allRules = rulesOf(table);
        return byName(columnsOf(table)).map((rows) => {
            const [{ name, schema, parent }] = rows;
            const rules = allRules.find((one) => one.name === name);
            const referenced = `${quoted(schema)}.${quoted(parent)}`;
            const sql = (qualifier) => words(`FOREIGN KEY (${rows.map(({ column }) => quoted(column)).join(', ')}) REFERENCES ${referenced}`, `(${rows.map(({ parentColumn }) => qualifier + quoted(parentColumn)).join(', ')})`, rules?.onDelete, rules?.onUpdate);
            return defined('foreign key', name, sql(''), definitionTerms(sql(`${referenced}.`)));
        });
    };
};
function check(name, clause, state) {
    return defined('check', name, words('CHECK', clause, state), [...definitionTerms(clause), state ?? '']);
}
const checks = async (query, tables, { isMariaDb, expression }) => {
    const clauses = {
        view: 'check_constraints',
        schema: 'constraint_schema',
        fields: { name: 'constraint_name', clause: 'check_clause' },
    };
    if (isMariaDb) {
        const rowsOf = await readView(query, tables, clauses);
        return (table) => rowsOf(table).map(({ name, clause }) => check(name, `(${clause})`));
    }
    // MySQL lists a check's clause by its name alone, which is unique in a database.
    const rowsOf = await readView(query, tables, {
        view: 'table_constraints',
        fields: { name: 'constraint_name', state: "if(enforced = 'NO', 'NOT ENFORCED', '')" },
        rest: "and constraint_type = 'CHECK'",
    });
    const checksOf = (table) => rowsOf(table).map(({ name, state }) => ({ schema: table.schema, name: name ?? '', state }));
    const clauseOf = await readView(query, tables.flatMap(checksOf), { ...clauses, table: 'constraint_name' });
    return (table) => checksOf(table).map((one) => check(one.name, expression(clauseOf(one)[0]?.clause ?? ''), one.state));
};
const triggers = async (query, tables, server) => {
    const faultOf = await readGrants(query, server);
    const rowsOf = await readView(query, tables, {
        view: 'triggers',
        schema: 'event_object_schema',
        table: 'event_object_table',
        fields: {
            name: 'trigger_name',
            event: "concat(action_timing, ' ', event_manipulation, if(action_order > 1, concat(' (number ', action_order, ')'), ''))",
            body: 'action_statement',
        },
    });
    return (table) => {
        const fault = faultOf(table);
        if (fault)
            return [(0,schema_objects/* hiddenObject */.y3)('trigger', table.name, fault)];
        return rowsOf(table).map(({ name, event, body }) => defined('trigger', name, words(event, 'FOR EACH ROW', body), [`${event}`, ...bodyTerms(body ?? '')]));
    };
};
const partitions = async (query, tables) => {
    const rowsOf = await readView(query, tables, {
        view: 'partitions',
        fields: {
            name: 'partition_name',
            key: "concat(partition_method, ' (', coalesce(partition_expression, ''), ')')",
            subkey: "concat(subpartition_method, ' (', coalesce(subpartition_expression, ''), ')')",
            bounds: `case when partition_method like 'RANGE%' then concat('VALUES LESS THAN (', partition_description, ')')
        when partition_method like 'LIST%' then concat('VALUES IN (', coalesce(partition_description, 'DEFAULT'), ')')
        else concat('NUMBER ', partition_ordinal_position) end`,
        },
        rest: 'and partition_name is not null',
    });
    return (table) => {
        const all = byName(rowsOf(table));
        if (!all[0])
            return [];
        const [{ key, subkey }] = all[0];
        const layout = words(`PARTITION BY ${key}`, subkey && `SUBPARTITION BY ${subkey} SUBPARTITIONS ${all[0].length}`);
        return [
            defined('partition key', table.name, layout),
            ...all.map(([{ name, bounds }]) => ({ ...defined('partition', name, `${bounds}`), partition: `${bounds}` })),
        ];
    };
};
const views = async (query, tables) => {
    const rowsOf = await readView(query, tables, {
        view: 'views',
        fields: { body: 'view_definition', security: 'security_type', option: "nullif(check_option, 'NONE')" },
    });
    return (table) => {
        const { body, security, option } = rowsOf(table)[0] ?? {};
        const fault = `its definition is hidden. The account needs GRANT SHOW VIEW ON ${qualified(table)}.`;
        if (!body)
            return [(0,schema_objects/* hiddenObject */.y3)('view', table.name, fault)];
        const shown = words(`SQL SECURITY ${security} VIEW AS`, body, option && `WITH ${option} CHECK OPTION`);
        return [defined('view', table.name, shown)];
    };
};
async function schemaObjects(query, tables) {
    if (tables.length === 0)
        return [];
    const server = await readServer(query);
    const engineOf = await readView(query, tables, {
        view: 'tables',
        fields: { engine: "concat(engine, if(table_type = 'SYSTEM VERSIONED', ' WITH SYSTEM VERSIONING', ''))" },
    });
    // A view has no engine, and its columns take their properties from its query.
    const engine = (table) => engineOf(table)[0]?.engine;
    const stored = tables.filter(engine);
    const viewOf = await views(query, tables, server);
    const parts = [(table) => [defined('engine', table.name, `ENGINE = ${engine(table)}`)]];
    for (const read of [columnObjects, indexes, foreignKeys, checks, triggers, partitions]) {
        parts.push(await read(query, stored, server));
    }
    return tables.map((table) => (engine(table) ? parts.flatMap((objectsOf) => objectsOf(table)) : viewOf(table)));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/catalog.js







/** Stored bytes that, as text, stay well within the session's `group_concat_max_len`. */
const QUICK_BYTES = 6_000_000;
const SYSTEM_SCHEMAS = "('mysql', 'sys', 'information_schema', 'performance_schema')";
/** The end of a UUID is drawn when the server starts, whereas clones of a server share its `server_uuid`. */
const SERVER = 'concat(right(uuid(), 17), @@port)';
/** information_schema leaves out the columns that the user may not read. Selecting `*` fails on them. */
function unreadable(query, names) {
    const selects = names.map((name) => `select 1 from (select * from ${qualified(name)} limit 0) t`);
    return query(selects.join(' union all ')).then(() => undefined, (error) => `${(0,sql_faults/* causeOf */.rl)(error)}. Every column must be readable.`);
}
function toColumn([name, base, spelled, charset, characters, isNullable, extra, collation], checks) {
    // MariaDB's JSON is text with this check. Bytes may pass it too, but would not survive being read as text.
    const isJson = charset !== null && checks.includes(`json_valid(${dialect.name(name)})`);
    const isGenerated = /(VIRTUAL|STORED) GENERATED/i.test(extra ?? '');
    return {
        name,
        type: valueType({ base, spelled, charset, characters, collation }, isJson),
        nullable: isNullable === 'YES',
        writer: isGenerated ? 'generated' : /on update/i.test(extra ?? '') ? 'on update' : undefined,
        isAdded: (name === 'my_row_id' && /auto_increment,? INVISIBLE/i.test(extra ?? '')) || undefined,
    };
}
function keysOf(rows, columns) {
    const indexes = [...new Set(rows.map(([index]) => index))].map((name) => rows.filter(([index]) => index === name));
    const usable = indexes.filter((parts) => parts.every(([, name]) => columns.some((column) => column.name === name)));
    const namesOf = (parts) => parts.map(([, name]) => name);
    return {
        primaryKey: namesOf(usable.find(([first]) => first?.[0] === 'PRIMARY') ?? []),
        uniqueKeys: usable.filter((parts) => parts.every(([, , isUnique]) => isUnique === '1')).map(namesOf),
        indexed: usable.flatMap((parts) => namesOf(parts).slice(0, 1)),
    };
}
/**
 * The server cuts a bound to the length of the column, or of an index on its prefix. Where a collation ignores or
 * expands characters, the cut bound sorts elsewhere, and rows are lost. So a bound from either side must fit whole.
 */
function sortingOf({ name, type }, row, indexes, isMariaDb) {
    if (type.kind === 'integer')
        return 'integer';
    if (type.kind === 'date' || type.kind === 'timestamp')
        return `mysql ${type.name}`;
    const [, base, spelled, , , , , collation] = row;
    const isWhole = indexes.every(([, column, , prefixLength]) => column !== name || prefixLength === null);
    const isSafe = isWhole && type.kind !== 'json' && indexAgreesWithOperators(base, collation, isMariaDb);
    return isSafe ? `mysql ${spelled} ${collation ?? ''}` : undefined;
}
const catalog = {
    computed: computed_computed,
    incarnations: incarnations,
    objects: schemaObjects,
    schemas: 'select schema_name from information_schema.schemata',
    async tables(query, endpoint, everySchema) {
        const home = endpoint.schema ?? endpoint.database ?? '';
        if (!home && !everySchema)
            throw new Error('the URL names no database. Add it after the port, as in :3306/shop.');
        const inHome = `table_schema = ${dialect.text(home)}`;
        const rows = await query(`
      select table_schema, table_name, table_type, ${inHome} and (@@lower_case_table_names > 0 or cast(table_schema as binary) = ${dialect.text(home)})
      from information_schema.tables
      where table_type <> 'SEQUENCE' and (${inHome} ${everySchema ? `or table_schema not in ${SYSTEM_SCHEMAS}` : ''})`);
        return rows.map(([schema, name, type, isHome]) => ({
            schema,
            name,
            inDefaultSchema: isHome === '1',
            derived: false,
            isView: type.endsWith('VIEW'),
        }));
    },
    async describe(query, names) {
        const tableOf = await readRows(query, names, {
            columns: `engine, table_rows, ${SERVER}, version(), avg_row_length`,
            view: 'tables',
        });
        const columnsOf = await readRows(query, names, {
            columns: 'column_name, data_type, column_type, character_set_name, character_maximum_length, is_nullable, extra, collation_name',
            view: 'columns',
            rest: 'order by ordinal_position',
        });
        const indexesOf = await readRows(query, names, {
            columns: 'index_name, column_name, non_unique = 0 and sub_part is null, sub_part',
            view: 'statistics',
            rest: 'order by index_name, seq_in_index',
        });
        const isMariaDb = names.some((name) => tableOf(name)[0]?.[3].includes('MariaDB'));
        const checks = { columns: 'check_clause', view: 'check_constraints', schema: 'constraint_schema' };
        const checksOf = isMariaDb ? await readRows(query, names, checks) : () => [];
        const faults = new Map(await (0,sql_faults/* findFaults */.HA)(names, (some) => unreadable(query, some)));
        return names.map((name) => {
            const [engine, rows, server, , rowBytes] = tableOf(name)[0] ?? [];
            if (!server)
                return (0,sql_faults/* dropped */.p)(name, 'mysql');
            const columns = columnsOf(name).map((row) => toColumn(row, checksOf(name).flat()));
            const keys = keysOf(indexesOf(name), columns);
            for (const [index, column] of columns.entries()) {
                if (!keys.indexed.includes(column.name))
                    continue;
                column.sorting = sortingOf(column, columnsOf(name)[index], indexesOf(name), isMariaDb);
                if (column.sorting && column.sorting !== 'integer')
                    column.mayLoseRows = true;
            }
            return {
                ...name,
                engine: 'mysql',
                fork: isMariaDb ? 'MariaDB' : undefined,
                storage: engine ?? undefined,
                nativeHash: 'mysql',
                identity: JSON.stringify([server, name.schema, name.name]),
                columns,
                ...keys,
                storedBy: keys.primaryKey[0],
                sortingKey: [],
                rows: engine && rows ? Number(rows) : undefined,
                quick: engine === 'InnoDB' ? { rows: QUICK_BYTES / Math.max(Number(rowBytes), 100), beatsNative: true } : undefined,
                fault: faults.get(name),
            };
        });
    },
};

// EXTERNAL MODULE: ./dist/.transpiled/src/model/canonical.js + 1 modules
var model_canonical = __webpack_require__(6408);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/json.js
var json = __webpack_require__(5620);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/json-numbers.js
// MySQL's JSON keeps a number as an integer of 64 bits or as a double, and rounds in silence.


const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** With so few digits, MySQL's parser finds the nearest double. With more, it can miss by the last bit. */
const SHORT_FRACTION = /^-?[\d.]{1,16}$/;
const isInteger = (number) => /^-?\d{1,20}$/.test(number) && BigInt(number) >= -(2n ** 63n) && BigInt(number) < 2n ** 64n;
const settled = (number) => (0,json/* settleJson */.g)({ kind: 'json' }, number);
/** The document as a value for the column. Throws, or makes the server refuse it, where a number would change. */
function exactJson(column, document) {
    const doubles = (document.match(STRING_OR_NUMBER) ?? []).filter((token) => !token.startsWith('"') && !isInteger(token) && !SHORT_FRACTION.test(token));
    if (doubles.some((number) => settled(number) !== settled(String(Number(number))))) {
        throw new Error(`repair-sql cannot go on: "${column}" is json in the target, which would round a number of the source. Change its type, or exclude it.`);
    }
    const text = dialect.text(document);
    if (doubles.length === 0)
        return text;
    const areKept = `cast('[${doubles}]' as json) = json_array(${doubles.map((number) => Number(number).toExponential())})`;
    // The column refuses the message, which is not JSON. An insert that fails leaves its row missing for the last check.
    return `if(${areKept}, ${text}, 'rowgate: a number in this JSON would be rounded')`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/repair.js



const changes = (rule) => !['RESTRICT', 'NO ACTION'].includes(rule);
function referencesOf(parts) {
    const references = new Map();
    for (const [schema, name, constraint, from, column, onDelete, onUpdate] of parts) {
        const id = JSON.stringify([schema, name, constraint]);
        const known = references.get(id);
        references.set(id, {
            schema,
            name,
            from: [...(known?.from ?? []), from],
            columns: [...(known?.columns ?? []), column],
            changesOnDelete: changes(onDelete),
            changesOnUpdate: changes(onUpdate),
        });
    }
    return [...references.values()];
}
/** Plain SQL cannot raise an error, so a setting refuses the message and quotes it. */
const RAISE_FAULT = 'set sql_mode = ifnull(@rowgate_fault, @@sql_mode);';
/** An error leaves the transaction open, and some clients go on after one. So the ending acts on the first fault. */
const noteFault = (count, rows, message) => `set @rowgate_fault = ifnull(@rowgate_fault, if(${count} = ${rows}, null, ${dialect.text(message)})), @rowgate_rows = null;`;
function capacity({ base, name, kind }) {
    const [size, scale] = /^\w+\(([\d,]+)\)/.exec(name)?.[1]?.split(',').map(Number) ?? [];
    if (kind === 'integer')
        return { scale: 0, hidesScale: base === 'year' };
    if (kind === 'float')
        return { isSingle: base === 'float', scale };
    if (kind === 'decimal')
        return { scale };
    if (['time', 'timestamp', 'instant'].includes(kind))
        return { scale: size ?? 0 };
    return { characters: base.endsWith('char') ? size : undefined, isPadded: ['char', 'enum', 'set'].includes(base) };
}
const repair = {
    preamble: [
        'set names utf8mb4;',
        // A value that does not fit is an error, and an id of 0 stays 0.
        "set sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO', time_zone = '+00:00';",
        // A deadlock ends the transaction, and what follows it must not commit by itself.
        'set autocommit = 0, @rowgate_fault = null, @rowgate_rows = null;',
        'start transaction;',
    ],
    ending: [
        "set @rowgate_end = if(@rowgate_fault is null, 'commit', 'rollback');",
        'prepare rowgate_end from @rowgate_end;',
        'execute rowgate_end;',
        'set autocommit = 1;',
        RAISE_FAULT,
    ],
    tableName: qualified,
    temporary(beside, bare) {
        const name = qualified({ ...beside, name: bare });
        return {
            name,
            create: (select) => `drop temporary table if exists ${name};\ncreate temporary table ${name} (id char(32) not null primary key) charset utf8mb4 collate utf8mb4_bin${select ? ` as ${select}` : ''};`,
        };
    },
    lookUp: (id, temporary) => ({ prepare: [], condition: `${id} in (select id from ${temporary})` }),
    expectChanged: (statement, rows, message) => `${statement};\n${noteFault('row_count()', rows, message)}`,
    expectCount: (from, rows, message) => `select count(*) into @rowgate_rows ${from};\n${noteFault('@rowgate_rows', rows, message)}\n${RAISE_FAULT}`,
    capacity,
    values: 'values',
    value({ column, form }, from, cell, show) {
        const { type } = column;
        if (type.kind === 'other')
            return `x'${cell}'`;
        if (type.kind === 'uuid' && form.kind === 'bytes')
            return dialect.text(cell);
        // Text that has no Unicode form comes as its own bytes, after a mark.
        if (cell.startsWith('\xff') && type.storage && type.storage === from.storage)
            return `_${type.storage} x'${(0,model_canonical/* cellToHex */.vf)(cell.slice(1))}'`;
        // MariaDB's JSON is text, and keeps every digit.
        if (type.base === 'json')
            return exactJson(column.name, show());
        if (form.zone)
            return `convert_tz(${dialect.text(cell)}, ${dialect.text(form.zone)}, '+00:00')`;
        return dialect.literal(column, form, show());
    },
    list() {
        throw new Error('MySQL has no arrays.');
    },
    sideEffects(table) {
        const [schema, name] = [table.schema, table.name].map(dialect.text);
        return `from (
    select 1 from information_schema.triggers where event_object_schema = ${schema} and event_object_table = ${name}
    union all select 1 from information_schema.referential_constraints
      where unique_constraint_schema = ${schema} and referenced_table_name = ${name}
      and (delete_rule not in ('RESTRICT', 'NO ACTION') or update_rule not in ('RESTRICT', 'NO ACTION'))) effects`;
    },
    async inspect(query, table) {
        const [schema, name] = [table.schema, table.name].map(dialect.text);
        const triggers = await query(`select 1 from information_schema.triggers where event_object_schema = ${schema} and event_object_table = ${name}`);
        const parts = await query(`
      select k.table_schema, k.table_name, constraint_name, k.column_name, k.referenced_column_name, delete_rule, update_rule
      from information_schema.key_column_usage k
      join information_schema.referential_constraints r using (constraint_schema, constraint_name, table_name)
      where k.referenced_table_schema = ${schema} and k.referenced_table_name = ${name}`);
        const references = referencesOf(parts);
        if (table.storage !== 'InnoDB')
            return { hazard: 'it is not an InnoDB table, so a failed repair could not be rolled back.', references };
        return {
            hazard: triggers.length > 0 ? 'its triggers could change other data. Drop them first.' : undefined,
            references,
        };
    },
};

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/mysql/index.js




const engine = { connect: connect, catalog: catalog, dialect: dialect, repair: repair };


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
