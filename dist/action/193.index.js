export const id = 193;
export const ids = [193];
export const modules = {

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

/***/ 5193:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fingerprintText: () => (/* binding */ fingerprintText),
/* harmony export */   openFingerprint: () => (/* binding */ openFingerprint)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8816);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6938);
/* harmony import */ var _model_grid_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7430);
/* harmony import */ var _model_portable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1209);
/* harmony import */ var _model_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1052);
/* harmony import */ var _clickhouse_types_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6102);








const FORMAT = 'rowgate fingerprint';
const VERSION = 1;
const integer = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^-?\d+$/);
const valueType = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_model_values_js__WEBPACK_IMPORTED_MODULE_4__/* .KINDS */ .GW),
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    base: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    storage: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    member: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
    items: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valueType).optional(),
}));
const form = zod__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(_model_values_js__WEBPACK_IMPORTED_MODULE_4__/* .FORM_KINDS */ .FJ), items: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(form).optional() }));
const storedTable = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    engine: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    isView: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(true).optional(),
    qualifiers: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    key: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    columns: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), type: valueType, form })),
    grid: zod__WEBPACK_IMPORTED_MODULE_6__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ from: integer, width: integer, count: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr() }), zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ buckets: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr() })])
        .optional(),
    /** `rows:sum` with the sum in hex, for each segment in turn. */
    digests: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^\d+:[0-9a-f]+$/)),
});
const checksumOf = (tables) => (0,_model_portable_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256 */ .sc)(Buffer.from(JSON.stringify(tables)).toString('latin1'));
/** The same tables give the same bytes, so that a committed fingerprint changes only when they do. */
function fingerprintText(taken) {
    const tables = taken.map(({ fields, grid, digests, ...rest }) => storedTable.parse({
        ...rest,
        columns: fields.map(({ column: { name, type }, form }) => ({ name, type, form })),
        grid: grid && 'width' in grid ? { from: String(grid.from), width: String(grid.width), count: grid.count } : grid,
        digests: Array.from({ length: (0,_model_grid_js__WEBPACK_IMPORTED_MODULE_7__/* .segmentCount */ .BM)(grid) }, (_, segment) => {
            const { rows = 0, sum = 0n } = digests.get(segment) ?? {};
            return `${rows}:${sum.toString(16)}`;
        }),
    }));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(tables), tables }, null, 2)}\n`;
}
function parseFingerprint(path, text) {
    const fault = (cause) => new Error(`${path} ${cause}`);
    let file;
    try {
        file = JSON.parse(text);
    }
    catch {
        throw fault('is not valid JSON. Save the fingerprint again.');
    }
    if (file?.format !== FORMAT)
        throw fault('is not a fingerprint. Make one with save-fingerprint.');
    if (file.version !== VERSION)
        throw fault(`has format version ${file.version}, which needs a newer rowgate.`);
    // Parsing restores the order of keys, which a formatter may have changed.
    const { data: tables } = zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(storedTable).safeParse(file.tables);
    if (!tables || checksumOf(tables) !== file.checksum)
        throw fault('was damaged or edited. Save the fingerprint again.');
    return tables;
}
/** Whether values come out as the same bytes in both forms, where they are equal at all. */
function isSameBytes(a, b) {
    const family = ({ kind }) => (kind === 'boolean' ? 'number' : kind === 'uuid' ? 'text' : kind);
    return (family(a) === family(b) &&
        a.zone === b.zone &&
        a.reading === b.reading &&
        (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(a.places, b.places) &&
        (a.items ?? []).every((item, index) => isSameBytes(item, b.items?.[index])));
}
/** A fingerprint does not store all that a ClickHouse type's name says, such as the names of a Tuple's members. */
const wholeType = (type, engine) => engine === 'clickhouse' ? (0,_clickhouse_types_js__WEBPACK_IMPORTED_MODULE_5__/* .valueType */ ._x)(type.name) : type;
function gridOf({ grid }) {
    return grid && 'width' in grid ? { from: BigInt(grid.from), width: BigInt(grid.width), count: grid.count } : grid;
}
function readerOf(table) {
    const { columns, digests } = table;
    const names = columns.map(({ name }) => name);
    return {
        async digests({ fields, grid }) {
            // Only another fingerprint can ask for other columns or segments than these.
            const asked = fields.map(({ column }) => column.name);
            if (!(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(asked, names) || (grid && !(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(grid, gridOf(table)))) {
                throw new Error(`the fingerprint was saved with other columns, another column order or other segments than the one beside it (${names.join(', ')}). Compare it with a database instead.`);
            }
            const other = fields.find((field, index) => !isSameBytes(field.form, columns[index]?.form));
            if (other) {
                throw new Error(`"${other.column.name}" was hashed as ${other.column.type.name}, and would have to be converted to meet the other side's type. Save the fingerprint from a table of that type.`);
            }
            const found = new Map();
            for (const [segment, digest] of digests.entries()) {
                const [rows, sum] = digest.split(':');
                (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .addDigest */ ._G)(found, grid ? segment : 0, { rows: Number(rows), sum: BigInt(`0x${sum}`) });
            }
            return found;
        },
        rows: () => Promise.reject(new Error('a fingerprint holds no rows.')),
    };
}
async function openFingerprint(path) {
    // Unlike readFile, TextDecoder drops a byte order mark.
    const stored = parseFingerprint(path, new TextDecoder().decode(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path)));
    const identity = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(path);
    const nameless = stored.length === 1 || undefined;
    const named = (name) => (nameless ? stored[0] : stored.find((table) => table.name === name));
    return {
        engine: 'file',
        label: path,
        version: checksumOf(stored),
        nameless,
        tables: async () => stored.map(({ name, isView }) => ({ schema: '', name, inDefaultSchema: true, derived: false, isView })),
        describe: async (names) => names.map((name) => {
            const table = named(name.name);
            const { engine, qualifiers, key, columns } = table;
            return {
                ...name,
                engine: 'file',
                identity: `${identity} ${table.name}`,
                columns: columns.map(({ name, type }) => ({ name, type: wholeType(type, engine), nullable: true })),
                primaryKey: [],
                uniqueKeys: [],
                sortingKey: [],
                indexed: [],
                rows: 0,
                fingerprint: { engine, qualifiers, key, grid: gridOf(table) },
            };
        }),
        view: (tables) => ({ readers: tables.map(({ name }) => readerOf(named(name))), close: async () => undefined }),
        close: async () => undefined,
    };
}


/***/ })

};
