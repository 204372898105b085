export const id = 890;
export const ids = [890];
export const modules = {

/***/ 3890:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openCsv: () => (/* binding */ openCsv)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/errors.js
var errors = __webpack_require__(1277);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/canonical.js
var canonical = __webpack_require__(2962);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./node_modules/papaparse/papaparse.js
var papaparse = __webpack_require__(8728);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/records.js
// Cuts a CSV or TSV file into records. Text is read as Latin-1, so that each value is its bytes, as a Cell is.




/** Without a limit, one unclosed quote would take the rest of the file into memory. */
const LARGEST_RECORD_BYTES = 16 * 2 ** 20;
/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384;
const NOT_UTF8 = 'the text is not UTF-8. Save the file as UTF-8.';
const STRAY_QUOTE = 'a quote stands inside a value. Put the value in quotes, and double the quotes in it.';
const UNCLOSED_QUOTE = 'a quote is never closed. Check whether the file was cut short.';
const TOO_LONG = `the record is longer than ${LARGEST_RECORD_BYTES / 2 ** 20} MiB. Check for a quote that is never closed.`;
const TOO_WIDE = `the record has more than ${MOST_COLUMNS.toLocaleString('en-US')} values, which is the limit. Check its line breaks.`;
const NONE_QUOTED = [];
const faultAt = (line, column, cause) => new Error(`line ${line}, column ${typeof column === 'string' ? `"${column}"` : column + 1}: ${cause}`);
const isGzipped = (path) => /\.gz$/i.test(path);
/** The file's bytes from `offset` on, unpacked, with one character for each. */
async function* chunksOf(path, offset = 0) {
    const stored = (0,external_node_fs_.createReadStream)(path);
    // A failure also ends the loop below, so the callback has nothing to do.
    const unpacked = isGzipped(path) ? (0,external_node_stream_.pipeline)(stored, (0,external_node_zlib_.createGunzip)(), () => undefined) : undefined;
    const bytes = unpacked ?? stored;
    let toSkip = offset;
    for await (const chunk of bytes) {
        yield chunk.toString('latin1', toSkip);
        toSkip = Math.max(toSkip - chunk.length, 0);
    }
    // gunzip stops in silence at a zero byte after its data, though more rows may follow.
    if (unpacked && unpacked.bytesWritten < (0,external_node_fs_.statSync)(path).size)
        throw new Error('more bytes follow its gzip data. Unpack it, and compare that.');
}
function occurrences(text, character) {
    let count = 0;
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1))
        count += 1;
    return count;
}
/** The parser neither tells which values had quotes nor minds a stray one, so its values are laid over their text. */
function quotesOf(values, raw, delimiter, line) {
    let at = 0;
    return values.map((value, index) => {
        const isQuoted = raw[at] === '"';
        const quotes = occurrences(value, '"');
        const end = at + value.length + (isQuoted ? quotes + 2 : 0);
        const next = index === values.length - 1 ? '\n' : delimiter;
        const isSound = isQuoted ? raw[end - 1] === '"' && raw.startsWith(next, end) : quotes === 0;
        if (!isSound)
            throw faultAt(line, index, STRAY_QUOTE);
        at = end + next.length;
        return isQuoted;
    });
}
/** The parser knows one kind of line break. A CR at the very end stays, since its LF may be in the next chunk. */
function withLineFeeds(text, hasQuotes) {
    if (!text.includes('\r'))
        return text;
    if (!hasQuotes)
        return text.replace(/\r\n|\r(?!$)/g, '\n');
    return text.replace(/"[^"]*"?|\r\n|\r(?!$)/g, (found) => (found[0] === '"' ? found : '\n'));
}
/** Where a blank follows each delimiter, an empty or quoted cell may still lack it. */
function withBlanks(text, delimiter) {
    if (delimiter.length === 1)
        return text;
    const mark = `[${delimiter[0]}]`;
    const quotedOrUnpadded = new RegExp(`"[^"]*"?|${mark}(?=${mark}|["\\n])`, 'g');
    return text.replace(quotedOrUnpadded, (found) => (found[0] === '"' ? found : delimiter));
}
/** Reads to the end, or until `onRecord` has had enough. A blank line is a record of one empty value. */
async function eachRecord(path, syntax, onRecord) {
    const { delimiter } = syntax;
    let { line } = syntax;
    let isEnough = false;
    /** Hands on the whole records that `written` starts with, and returns the rest. */
    function parse(written, isLast) {
        const hasQuotes = syntax.protection === 'quotes' && written.includes('"');
        const text = withBlanks(withLineFeeds(written, hasQuotes), delimiter);
        let start = 0;
        const step = ({ data: values, errors, meta: { cursor } }) => {
            if (isEnough || cursor === start)
                return;
            if (values.length > MOST_COLUMNS)
                throw faultAt(line, MOST_COLUMNS, TOO_WIDE);
            if (cursor - start > LARGEST_RECORD_BYTES)
                throw faultAt(line, values.length - 1, TOO_LONG);
            const isCut = !isLast && cursor === text.length;
            // The end of a chunk can make one closing quote look stray, but not two.
            if (errors[isCut ? 1 : 0]?.code === 'InvalidQuotes') {
                throw faultAt(line, Math.max(values.findIndex((value) => value.includes('"')), 0), STRAY_QUOTE);
            }
            if (isCut)
                return;
            if (errors.length > 0)
                throw faultAt(line, values.length - 1, UNCLOSED_QUOTE);
            const raw = hasQuotes ? text.slice(start, cursor) : '';
            const quoted = raw.includes('"') ? quotesOf(values, raw, delimiter, line) : NONE_QUOTED;
            isEnough = onRecord({ line, values, quoted }) === 'enough';
            line += quoted === NONE_QUOTED ? 1 : occurrences(raw, '\n');
            start = cursor;
        };
        // Its fast mode takes quotes for plain text.
        papaparse.parse(text, { delimiter, newline: '\n', fastMode: syntax.protection !== 'quotes', step });
        return text.slice(start);
    }
    let pending = '';
    let parseAt = 0;
    for await (const chunk of chunksOf(path, syntax.offset)) {
        pending += chunk;
        if (pending.length < parseAt)
            continue;
        pending = parse(pending, false);
        if (isEnough)
            return;
        // A long record is parsed anew with each try, so the tries are spaced ever wider.
        parseAt = Math.min(2 * pending.length, LARGEST_RECORD_BYTES);
    }
    if (pending)
        parse(pending.endsWith('\n') ? pending : `${pending}\n`, true);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/header.js
// The first record of a CSV or TSV file, and what it demands of the rest.


const SAMPLE_RECORDS = 200;
const NAME_THE_COLUMNS = 'The first line must name the columns';
const isBlank = (record) => record.values.length === 1 && record.values[0]?.trim() === '' && !record.quoted[0];
/** Tells the rows from the header and from blank lines, and throws at a record that does not fit the header. */
function isRow(record, header) {
    const { line, values } = record;
    const { names } = header;
    // With one column, a blank line is how a row of NULL is written.
    if (line === header.line || (names.length > 1 && isBlank(record)))
        return false;
    if (values.length !== names.length) {
        throw faultAt(line, Math.min(values.length, names.length), `the row has ${values.length} ${values.length === 1 ? 'value' : 'values'} and the header has ${names.length}. ${NAME_THE_COLUMNS}, and a value that holds the delimiter needs quotes.`);
    }
    for (const index of header.unnamed) {
        if (values[index])
            throw faultAt(line, index, `the header has no name for this value. ${NAME_THE_COLUMNS}.`);
    }
    return true;
}
function headerOf(record, syntax) {
    const { line, values } = record;
    const names = values.map((value, index) => {
        const name = (0,canonical/* cellToText */.zy)(value);
        if (name === undefined)
            throw faultAt(line, index, NOT_UTF8);
        return name.trim();
    });
    const places = new Map();
    for (const [index, name] of names.entries()) {
        const earlier = places.get(name);
        // The name is not quoted, since in a file that lacks a header it is a value.
        if (name !== '' && earlier !== undefined) {
            throw faultAt(line, index, `column ${earlier + 1} has the same name. ${NAME_THE_COLUMNS}, each differently.`);
        }
        places.set(name, index);
    }
    if (!names.some(Boolean))
        throw faultAt(line, 0, `the header is empty. ${NAME_THE_COLUMNS}.`);
    const unnamed = names.flatMap((name, index) => (name === '' ? [index] : []));
    return { ...syntax, names, unnamed, quotesAllText: record.quoted[0] === true, bytesInARecord: 0 };
}
async function readHeader(path, syntax) {
    let header;
    const sampled = { rows: 0, bytes: 0 };
    await eachRecord(path, syntax, (record) => {
        header ??= headerOf(record, syntax);
        // Checked this early, a first line that is no header is not taken for the names of columns.
        if (isRow(record, header)) {
            sampled.rows += 1;
            sampled.bytes += record.values.join().length + 1;
        }
        return sampled.rows === SAMPLE_RECORDS ? 'enough' : undefined;
    });
    if (!header)
        throw new Error('line 1: the file is empty. Even with no rows, it needs a header.');
    return { ...header, bytesInARecord: sampled.bytes / sampled.rows || Infinity };
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/digest.js
var digest = __webpack_require__(6938);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/portable.js
var portable = __webpack_require__(1209);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/values.js
var values = __webpack_require__(1052);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/quoted.js
var quoted = __webpack_require__(8142);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/numbers.js
// Numbers as files spell them. What is more exact than its column stays so, and therefore differs.

const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d*)$/;
const CANONICAL_FRACTION = /^-?(?:0|[1-9]\d*)\.\d*[1-9]$/;
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?$/;
const FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const DOLLARS = /^-?\$[\d,]+\.\d\d$/;
/** Far more than any column holds. Arithmetic on a key of millions of digits would take minutes. */
const LONGEST_INTEGER = 1000;
const TRUTHS = new Map([
    ...['t', 'true', 'yes', '1'].map((word) => [word, '1']),
    ...['f', 'false', 'no', '0'].map((word) => [word, '0']),
]);
const notANumber = () => new Error('is not a number. Write it as 1234.5, and leave NULL empty.');
/** A regular expression would take quadratic time over a long run that is not at the end. */
function withoutTrailing(character, text) {
    let end = text.length;
    while (text[end - 1] === character)
        end -= 1;
    return text.slice(0, end);
}
/** With its point, or empty where all its digits are zero. */
function fractionOf(digits = '') {
    const kept = withoutTrailing('0', digits);
    return kept && `.${kept}`;
}
function nonFinite(text) {
    const [, sign, word] = /^([+-]?)(?:(nan)|inf|infinity)$/i.exec(text) ?? [];
    if (sign === undefined)
        throw notANumber();
    return word ? Number.NaN : Number(`${sign}Infinity`);
}
function booleanCell(text) {
    const truth = TRUTHS.get(text) ?? TRUTHS.get(text.toLowerCase());
    if (!truth)
        throw new Error('is not a boolean. Write true or false, and leave NULL empty.');
    return truth;
}
function decimalCell(text) {
    if (CANONICAL_FRACTION.test(text))
        return text;
    if (!FLOAT.test(text))
        return String(nonFinite(text));
    const parts = DECIMAL.exec(text);
    if (!parts)
        throw new Error('has an exponent, by which spreadsheets drop digits. Write all the digits.');
    const [, sign, whole = '', fraction] = parts;
    const magnitude = (whole.replace(/^0+/, '') || '0') + fractionOf(fraction);
    return sign === '-' && magnitude !== '0' ? `-${magnitude}` : magnitude;
}
const moneyCell = (text) => decimalCell(DOLLARS.test(text) ? text.replace(/[$,]/g, '') : text);
function integerCell(text) {
    if (text.length > LONGEST_INTEGER)
        throw new Error(`is longer than the ${LONGEST_INTEGER} characters that an integer may have.`);
    if (CANONICAL_INTEGER.test(text))
        return text;
    // MySQL's booleans are integers.
    const cell = TRUTHS.get(text.toLowerCase()) ?? decimalCell(text);
    if (!CANONICAL_INTEGER.test(cell))
        throw new Error('is not an integer, as the values of this column are.');
    return cell;
}
function toDouble(text) {
    if (!FLOAT.test(text))
        return nonFinite(text);
    const value = Number(text);
    if (!Number.isFinite(value) || (value === 0 && /^[^e]*[1-9]/i.test(text))) {
        throw new Error('is outside the range of a float.');
    }
    return value;
}
const doubleCell = (text) => (0,canonical/* floatToCell */.sj)(toDouble(text));
/** `0.1` is how a 32-bit float prints, but `16777217` is a number that none holds, and must not become 16777216. */
function singleCell(text) {
    const written = toDouble(text);
    const stored = Math.fround(written);
    const [digits = '', exponent] = Math.abs(written).toExponential().replace('.', '').split('e');
    const lastDigit = 10 ** (Number(exponent) - digits.length + 1);
    return (0,canonical/* floatToCell */.sj)(Math.abs(stored - written) < lastDigit * 0.99 ? stored : written);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/containers.js
// Arrays and records as PostgreSQL and ClickHouse print them.



const MOST_ITEMS = 1_000_000;
const DEEPEST_NESTING = 100;
const ESCAPED = { 0: '\0', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const CLOSERS = { '[': ']', '(': ')', '{': '}' };
const POSTGRES_BOUNDS = /^(?:\[-?\d+:-?\d+\]){1,6}=/;
const POSTGRES_RANGE = /(?:^\{|,)([[(](?:[^\])"]*"[^"]*"){0,64}[^\])"]*[\])])/gy;
/** `replace` holds all its matches at once, so a long text is unescaped in blocks that cut no escape in two. */
const BLOCK = /(?:\\.|.){1,4096}/gs;
const withoutEscapes = (text, meanings = {}) => text.includes('\\')
    ? text.replace(BLOCK, (block) => block.replace(/\\(.)/gs, (_, character) => meanings[character] ?? character))
    : text;
/** The escapes of TSV, which ClickHouse's quoted strings share. */
const unescaped = (text) => withoutEscapes(text, ESCAPED);
const POSTGRES = { token: / *(?:(")|([{},])|([^{},"\\]+))/y, unquote: withoutEscapes };
const CLICKHOUSE = { token: / *(?:(')|([[\](){},:])|([^[\](){},:'"]+))/y, unquote: unescaped };
/** Whether the type's own notation already escapes tabs and line breaks, as TSV does. */
const hasEscapedItems = ({ base }) => ['Array', 'Tuple', 'Map', 'Nested'].includes(base);
const malformed = ({ name }) => new Error(`is not written as the database prints ${name}.`);
const tooManyItems = () => new Error(`has more than ${MOST_ITEMS.toLocaleString('en-US')} items, which is the limit. Exclude the column.`);
function parseNested(type, text, { token, unquote }) {
    let at = 0;
    let count = 0;
    const peek = () => {
        token.lastIndex = at;
        return token.exec(text) ?? [];
    };
    const take = (mark) => {
        if (peek()[2] !== mark)
            return false;
        at = token.lastIndex;
        return true;
    };
    const item = (depth) => {
        if (count++ > MOST_ITEMS)
            throw tooManyItems();
        const [, quote, mark = '', bare] = peek();
        const start = token.lastIndex;
        at = quote ? (0,quoted/* endOfQuoted */.L)(text, start - 1) : start;
        if (quote && at > 0)
            return unquote(text.slice(start, at - 1));
        if (bare !== undefined)
            return /^null *$/i.test(bare) ? null : withoutTrailing(' ', bare);
        const closer = CLOSERS[mark];
        if (!closer || depth > DEEPEST_NESTING)
            throw malformed(type);
        const items = [];
        while (!take(closer)) {
            if (items.length > 0 && !take(','))
                throw malformed(type);
            const next = item(depth + 1);
            items.push(take(':') ? [next, item(depth + 1)] : next);
        }
        return items;
    };
    const whole = item(1);
    if (!Array.isArray(whole) || at < text.length)
        throw malformed(type);
    return whole;
}
function joined(type, items, read) {
    const types = type.items ?? [];
    if (type.kind === 'record' && items.length !== types.length)
        throw malformed(type);
    const cells = items.map((item, index) => {
        const itemType = types[type.kind === 'list' ? 0 : index];
        if (!Array.isArray(item))
            return item === null ? null : read(itemType, item);
        if (!itemType.items)
            throw malformed(type);
        return joined(itemType, item, read);
    });
    const framed = cells.map((cell) => (0,canonical/* joinItems */.Vp)([cell]));
    return (type.base === 'Map' && !hasKeyOfSeveralValues(cells) ? framed.sort() : framed).join('');
}
/** A lookup finds a key's first value, so such a Map keeps its order. */
function hasKeyOfSeveralValues(entries) {
    return new Set(entries.map((entry) => (0,canonical/* splitItems */.b9)(entry ?? '')[0])).size < new Set(entries).size;
}
function postgresArray(type, text, read) {
    const written = POSTGRES_BOUNDS.exec(text)?.[0] ?? '';
    let items = parseNested(type, text.slice(written.length), POSTGRES);
    let bounds = `[1:${items.length}]`;
    const isFlat = !Array.isArray(items[0]);
    while (Array.isArray(items[0])) {
        const { length } = items[0];
        if (!items.every((row) => Array.isArray(row) && row.length === length))
            throw malformed(type);
        bounds += `[1:${length}]`;
        items = items.flat();
    }
    return (written || (isFlat ? '' : `${bounds}=`)) + joined(type, items, read);
}
/** What stands between the brackets of a composite value or a range. */
function postgresMembers(type, text, brackets) {
    if (!brackets.test(text))
        throw malformed(type);
    const inside = `${text.slice(1, -1)},`;
    const members = [];
    for (let start = 0, end = 0; start < inside.length; start = ++end) {
        // A doubled quote closes the member and opens it again.
        while (inside[end] === '"')
            end = (0,quoted/* endOfQuoted */.L)(inside, end);
        const isQuoted = end !== start;
        if (!isQuoted)
            end = inside.indexOf(',', start);
        const member = inside.slice(start, end);
        const isOneTooMany = members.length === type.items?.length;
        if (inside[end] !== ',' || isOneTooMany || (!isQuoted && /["\\]/.test(member)))
            throw malformed(type);
        members.push(isQuoted ? member.slice(1, -1).replace(/[\\"](.)/gs, '$1') : member || null);
    }
    return members;
}
function postgresRanges(type, text) {
    const ranges = [];
    for (const [, range] of text.matchAll(POSTGRES_RANGE)) {
        if (ranges.push(range) > MOST_ITEMS)
            throw tooManyItems();
    }
    if (`{${ranges}}` !== text)
        throw malformed(type);
    return ranges;
}
function postgresRange(type, text) {
    if (text === 'empty')
        return [null, null, 'f', 'f', 't'];
    const included = [text.startsWith('['), text.endsWith(']')].map(String);
    return [...postgresMembers(type, text, /^[[(].*[\])]$/s), ...included, 'f'];
}
function containerCell(type, text, read) {
    switch (type.base) {
        case 'array':
            return postgresArray(type, text, read);
        case 'composite':
            return joined(type, postgresMembers(type, text, /^\(.*\)$/s), read);
        case 'range':
            return joined(type, postgresRange(type, text), read);
        case 'multirange':
            return joined(type, postgresRanges(type, text), read);
        default:
            return joined(type, parseNested(type, text, CLICKHOUSE), read);
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/conventions.js

/** Besides the other mark: a blank, an apostrophe, and the UTF-8 bytes of two no-break spaces. */
const grouped = (mark, separator) => new RegExp(`^([+-]?(?:\\d*|[1-9]\\d{0,2}([${separator} ']|\xc2\xa0|\xe2\x80\xaf)\\d{3}(?:\\2\\d{3}){0,99}))(?:[${mark}](\\d*))?([eE][+-]?\\d+)?$`);
const WITH_POINT = grouped('.', ',');
const WITH_COMMA = grouped(',', '.');
const THOUSANDS_OR_FRACTION = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
function numbers(isInteger) {
    return {
        needsRespelling: /[, '\xc2\xe2]|^[+-]?[1-9]\d{0,2}\.\d{3}(?:\.|$)/,
        shownBy(text) {
            const fitsPoint = WITH_POINT.test(text);
            if (fitsPoint === WITH_COMMA.test(text))
                return undefined;
            return fitsPoint ? 'a decimal point' : 'a decimal comma';
        },
        respell(text, convention) {
            const isSettled = convention === 'a decimal point' || convention === 'a decimal comma';
            // Databases write 1.234 for a fraction, so that needs no proof unless something speaks against it.
            const isInDoubt = isInteger || convention === 'either decimal mark' || text.includes(',');
            if (!isSettled && isInDoubt && THOUSANDS_OR_FRACTION.test(text)) {
                throw new Error('could hold thousands or a fraction, and no row of the column shows which. Write numbers with a decimal point, and without separators.');
            }
            const parts = (convention === 'a decimal comma' ? WITH_COMMA : WITH_POINT).exec(text);
            if (!parts)
                return text;
            const [, whole = '', , fraction, exponent = ''] = parts;
            return `${whole.replace(/[^\d+-]/g, '')}${fraction ? `.${fraction}` : ''}${exponent}`;
        },
    };
}
const IN_FIGURES = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b,?(.*)$/;
const DAY_THEN_NAME = /^(?<day>\d\d?)\.?[ -](?<name>[a-z]{3,9})\.?,?[ -](?<year>\d{4}|\d\d)\b,?(?<clock>.*)$/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4}|\d\d)\b,?(?<clock>.*)$/i;
const TWELVE_HOURS = /^ (0?[1-9]|1[0-2])(:[\d:.]+) ?([ap])m\b/i;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
function isoDate(year, month, day, clock) {
    if (year.length < 4)
        throw new Error('has no year of four digits. Write dates as 2024-01-31.');
    if (month < 1 || month > 12 || day < 1 || day > 31)
        throw new Error('is not a day of the calendar.');
    const [mm, dd] = [month, day].map((part) => String(part).padStart(2, '0'));
    const in24Hours = clock.replace(TWELVE_HOURS, (_, hour, rest, half) => ` ${(Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)}${rest}`);
    return `${year}-${mm}-${dd}${in24Hours}`;
}
function withMonthByName(text) {
    const { day, name, year = '', clock = '' } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
    const month = name ? MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1 : 0;
    return month > 0 ? isoDate(year, month, Number(day), clock) : text;
}
const DATES = {
    needsRespelling: /^(?:\d\d?\D|[a-z]+\.? )/i,
    shownBy(text) {
        const [, first, , second, year] = IN_FIGURES.exec(text) ?? [];
        const [isFirstADay, isSecondADay] = [Number(first) > 12, Number(second) > 12];
        if (year?.length !== 4 || isFirstADay === isSecondADay)
            return undefined;
        return isFirstADay ? 'the day first' : 'the month first';
    },
    respell(text, convention) {
        const [, one, , other, year, clock = ''] = IN_FIGURES.exec(text) ?? [];
        if (!year)
            return withMonthByName(text);
        const [first, second] = [Number(one), Number(other)];
        const date = convention === 'the day first' ? isoDate(year, second, first, clock) : isoDate(year, first, second, clock);
        if (convention || first === second)
            return date;
        throw new Error('could have its day or its month first, and no row of the column shows which. Write dates as 2024-01-31.');
    },
};
const FRACTIONS = numbers(false);
const SUBJECTS = {
    integer: numbers(true),
    decimal: FRACTIONS,
    float: FRACTIONS,
    date: DATES,
    timestamp: DATES,
    instant: DATES,
};
/** Thrown at the first cell that needs its column's convention. Most files have none, and are spared a read. */
class NotLearned extends Error {
}
const AS_DATABASES_WRITE = /^-?\d+\.\d+$/;
/** Enough for most columns of fractions to show their decimal point. */
const FIRST_LINES = 1000;
/** The conventions of a file's columns. They rest on its own rows, and never on a slice or on the other side's values. */
class Conventions {
    header;
    learned = new Map();
    /** The columns whose first lines show a decimal point. That settles `1.234`, and spares most files a whole read. */
    pointed;
    constructor(header) {
        this.header = header;
    }
    of({ name }, text) {
        if (this.pointed?.has(name) && AS_DATABASES_WRITE.test(text))
            return 'a decimal point';
        if (!this.learned.has(name))
            throw new NotLearned();
        return this.learned.get(name);
    }
    /** Reads the first lines at first, and all of them when it is called again. */
    async learn(columns, eachRow) {
        const isFirst = !this.pointed;
        const watched = columns.flatMap(({ name, type }) => {
            const subject = SUBJECTS[type.kind];
            return subject ? [{ name, subject, index: this.header.names.indexOf(name) }] : [];
        });
        const firstShown = new Map();
        await eachRow(({ line, values }) => {
            for (const { name, subject, index } of watched) {
                const convention = subject.shownBy(values[index].trim());
                if (!convention)
                    continue;
                const first = firstShown.get(name);
                if (!first)
                    firstShown.set(name, { convention, line });
                else if (first.convention !== convention) {
                    const cause = `the value has ${convention}, and line ${first.line} has ${first.convention}.`;
                    throw faultAt(line, name, `${cause} Write the whole column in one way.`);
                }
            }
            return isFirst && line > FIRST_LINES ? 'enough' : undefined;
        });
        if (isFirst) {
            this.pointed = new Set([...firstShown].flatMap(([name, { convention }]) => (convention === 'a decimal point' ? [name] : [])));
            return;
        }
        const hasCommas = [...firstShown.values()].some(({ convention }) => convention === 'a decimal comma');
        for (const { name, subject } of watched) {
            const unshown = hasCommas && subject !== DATES ? 'either decimal mark' : undefined;
            this.learned.set(name, firstShown.get(name)?.convention ?? unshown);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/syntax.js
// Finds out how a CSV or TSV file is punctuated.

const TOP_BYTES = 2 ** 16;
/** A byte order mark, Excel's `sep=;`, and blank lines. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=([^\r\n])"?(?:\r\n?|\n))?[\r\n]*/i;
const LINE = /(?:"[^"]*"|[^\r\n])*(?:\r\n?|\n)?/g;
const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_LINES = 10;
/** NULL, or PostgreSQL's bytes. Only a database that escapes writes such a cell. */
const ESCAPED_CELL = /^\\(?:N|\\x[\da-f]*)$/;
const ESCAPED_CHARACTERS = new Set("\\'0bfnrtv");
const UNSETTLED = 'the backslashes in this file could be escapes, as databases write them, or plain text, as in C:\\temp. Save it as CSV. A file with escapes may instead show them by a cell of \\N, in any column.';
const withoutQuoted = (line) => line.replace(/"[^"]*"/g, 'x');
const delimitersIn = (line, candidates) => candidates.filter((delimiter) => withoutQuoted(line).includes(delimiter));
function filledCells(line, candidates) {
    const masked = line.replace(/"([^"]*)"/g, (_, inside) => inside.replace(/\W/g, '_'));
    const cells = candidates.reduce((parts, delimiter) => parts.flatMap((part) => part.split(delimiter)), [masked]);
    return cells.map((cell) => cell.trim()).filter(Boolean);
}
/** How many lines stand above the header. The doubt is always whether they are the start of a file of one column. */
function titleLines(lines, candidates) {
    const cells = lines.map((line) => filledCells(line, candidates));
    const count = cells.findIndex(({ length }) => length > 1);
    if (count <= 0 || cells[count]?.some((cell) => /^[+-]?\d/.test(cell)))
        return 0;
    // A first line is never a row. Further ones could be, unless a blank line or a `#` sets them off.
    const isSetOff = cells[count - 1]?.length === 0 || lines.slice(0, count).every((line) => line.startsWith('#'));
    if (count > 1 && !isSetOff)
        return 0;
    const [ofTitle, ofHeader, ofRow] = [0, count, count + 1].map((at) => delimitersIn(lines[at] ?? '', candidates)[0]);
    if (ofHeader === (ofTitle ?? candidates[0]))
        return count;
    // One column of values such as `a;b` is a sound file too, so the first line must not look like a column's name.
    return !ofTitle && ofRow === ofHeader && (isSetOff || /\S \S/.test(lines[0])) ? count : 0;
}
function delimiterOf(header, candidates, line) {
    const found = delimitersIn(header, candidates);
    if (found.length <= 1)
        return found[0] ?? candidates[0];
    throw new Error(`line ${line}: the delimiter could be ${found.map((one) => JSON.stringify(one)).join(' or ')}. Quote the column names, or start the file with a line such as sep=${found[0]}`);
}
function hasOnlyEscapes(value) {
    for (let at = value.indexOf('\\'); at >= 0; at = value.indexOf('\\', at + 2)) {
        if (!ESCAPED_CHARACTERS.has(value.charAt(at + 1)))
            return false;
    }
    return true;
}
/** Databases write TSV with backslashes, and spreadsheets with quotes. The cell that tells which may come last. */
async function protectionOfTsv(path, syntax) {
    const seen = { quote: false, escapedCell: false, plainBackslash: false };
    let doubt;
    await eachRecord(path, { ...syntax, protection: 'none' }, ({ line, values }) => {
        for (const [index, value] of values.entries()) {
            if (value.startsWith('"'))
                seen.quote = true;
            if (!value.includes('\\'))
                continue;
            if (ESCAPED_CELL.test(value))
                seen.escapedCell = true;
            else if (hasOnlyEscapes(value))
                doubt ??= faultAt(line, index, UNSETTLED);
            else
                seen.plainBackslash = true;
        }
    });
    if (seen.escapedCell && !seen.plainBackslash)
        return 'backslashes';
    if (!doubt || seen.plainBackslash)
        return seen.quote ? 'quotes' : 'none';
    // With quotes, even the ends of cells are in doubt. Without, only some cells are, which may not be compared.
    if (seen.quote)
        throw doubt;
    return 'unsettled';
}
/** Whether a blank follows every delimiter, in the header and in all rows. If not, blanks belong to the values. */
async function isPadded(path, syntax, header) {
    const { delimiter } = syntax;
    if (delimiter === '\t' || !DELIMITERS.includes(delimiter) || !withoutQuoted(header).includes(`${delimiter} `))
        return false;
    let hasUnpadded = false;
    await eachRecord(path, { ...syntax, delimiter: `${delimiter} ` }, ({ values, quoted }) => {
        hasUnpadded = values.some((value, index) => !quoted[index] && value.includes(delimiter));
        return hasUnpadded ? 'enough' : undefined;
    }).catch(() => {
        // A quoted value with no blank after its delimiter ends up here. Any other fault is met again with the rows.
        hasUnpadded = true;
    });
    return !hasUnpadded;
}
async function topOf(path) {
    let top = '';
    for await (const chunk of chunksOf(path)) {
        top += chunk;
        if (top.length >= TOP_BYTES)
            break;
    }
    return top;
}
async function syntaxOf(path, isTsv) {
    const top = await topOf(path);
    // Else the parser would stumble over UTF-16 first, with a message about quotes.
    if (top.slice(0, 4).includes('\0'))
        throw faultAt(1, 0, NOT_UTF8);
    const [preamble = '', declared] = PREAMBLE.exec(top) ?? [];
    const candidates = declared ? [declared] : isTsv ? ['\t'] : DELIMITERS;
    const lines = top
        .slice(preamble.length)
        .match(LINE)
        ?.slice(0, MOST_TITLE_LINES + 2) ?? [];
    const headerAt = titleLines(lines, candidates);
    const skipped = preamble + lines.slice(0, headerAt).join('');
    const line = skipped.split(/\r\n?|\n/).length;
    const header = lines[headerAt] ?? '';
    const delimiter = delimiterOf(header, candidates, line);
    const syntax = { isTsv, offset: skipped.length, line, delimiter, protection: 'quotes' };
    if (isTsv)
        return { ...syntax, protection: await protectionOfTsv(path, syntax) };
    return (await isPadded(path, syntax, header)) ? { ...syntax, delimiter: `${delimiter} ` } : syntax;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/times.js
// Dates and times as files spell them. Fractions of a second are kept as text, to their last digit.

const DAY = /(\d{4,7})[-/](0\d|1[0-2])[-/]([0-2]\d|3[01])/;
const CLOCK = /([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?/;
const OFFSET = /Z|UTC|[+-]\d\d(?::?[0-5]\d){0,2}/;
const MOMENT = new RegExp(`^${DAY.source}(?:[T ]${CLOCK.source} ?(${OFFSET.source})?)?( BC)?$`, 'i');
/** MySQL's and ClickHouse's times of day are spans, which may be negative or pass 24 hours. */
const TIME = /^(-?)(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?$/;
/** The usual spellings, which are the canonical form but for an offset of zero, and need not be taken apart. */
const PLAIN_DATE = /^[1-9]\d{3}-(?:0\d|1[0-2])-(?:[0-2]\d|3[01])/;
const PLAIN_CLOCK = / (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d*[1-9])?/;
const [IS_DATE, IS_TIMESTAMP, IS_IN_UTC] = ['', PLAIN_CLOCK.source, `${PLAIN_CLOCK.source}\\+00`].map((rest) => new RegExp(`${PLAIN_DATE.source}${rest}$`));
const ENDLESS = /^-?infinity$/i;
const DAY_MS = 86_400_000;
/** The calendar repeats after this many years, which brings every year within the reach of Date. */
const CYCLE_YEARS = 400;
function parseMoment(text) {
    const parts = MOMENT.exec(text);
    if (!parts)
        throw new Error('is not a date. Write dates as 2024-01-31, and times as 2024-01-31 23:59:00.');
    const [, year, month, day, hours = '00', minutes = '00', seconds = '00', fraction, offset, era] = parts;
    return {
        year: era ? 1 - Number(year) : Number(year),
        day: `${month}-${day}`,
        clock: `${hours.padStart(2, '0')}:${minutes}:${seconds}`,
        fraction: fractionOf(fraction),
        offset,
    };
}
/** MySQL's zero dates have a year 0 too, which is not 1 BC. */
const isZeroDate = ({ day }) => day.startsWith('00') || day.endsWith('00');
function spell(moment, time = ` ${moment.clock}${moment.fraction}`) {
    const isBc = moment.year < 1 && !isZeroDate(moment);
    return `${String(isBc ? 1 - moment.year : moment.year).padStart(4, '0')}-${moment.day}${time}${isBc ? ' BC' : ''}`;
}
/** Applies `move` to the moment's milliseconds since 1970, as if it were in UTC. */
function moved(moment, move) {
    const near = Math.min(Math.max(moment.year, 1000), 9000);
    const yearsAway = Math.trunc((moment.year - near) / CYCLE_YEARS) * CYCLE_YEARS;
    const before = new Date(`${String(moment.year - yearsAway).padStart(4, '0')}-${moment.day}T${moment.clock}Z`);
    if (before.getUTCDate() !== Number(moment.day.slice(3)))
        throw new Error('is not a day of the calendar.');
    const after = new Date(move(before.getTime())).toISOString();
    const year = Number(after.slice(0, 4)) + yearsAway;
    return { year, day: after.slice(5, 10), clock: after.slice(11, 19), fraction: moment.fraction };
}
function offsetMs(offset) {
    const [hours = 0, minutes = 0, seconds = 0] = offset.match(/\d\d/g)?.map(Number) ?? [];
    return (offset.includes('-') ? -1000 : 1000) * (hours * 3600 + minutes * 60 + seconds);
}
function zoneNamed(name) {
    if (/^([+-]|utc$)/i.test(name)) {
        const offset = offsetMs(name);
        return () => offset;
    }
    const format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' });
    const lookUp = (ms) => offsetMs(format.format(ms).split('GMT')[1] ?? '');
    // Intl is slow, and on most days the offset ends as it began.
    const atMidnight = new Map();
    const onDay = (day) => {
        if (!atMidnight.has(day))
            atMidnight.set(day, lookUp(day * DAY_MS));
        return atMidnight.get(day);
    };
    return (ms) => {
        const day = Math.floor(ms / DAY_MS);
        return onDay(day) === onDay(day + 1) ? onDay(day) : lookUp(ms);
    };
}
function instantShowing(wall, zone) {
    const offsets = new Set([zone(wall - DAY_MS), zone(wall + DAY_MS)]);
    const [only, another] = [...offsets].filter((offset) => zone(wall - offset) === offset);
    if (only !== undefined && another === undefined)
        return wall - only;
    throw new Error(`is a time that the zone's clocks ${only === undefined ? 'skip' : 'show twice'}. Write it with its offset, or export in UTC.`);
}
function dateCell(text) {
    if (IS_DATE.test(text))
        return text;
    if (ENDLESS.test(text))
        return text.toLowerCase();
    const moment = parseMoment(text);
    if (moment.offset || moment.clock + moment.fraction !== '00:00:00')
        throw new Error('has a time, and the column holds dates.');
    return spell(moment, '');
}
function timeCell(text) {
    const [, sign, hours, minutes, seconds = '00', fraction] = TIME.exec(text) ?? [];
    if (!hours)
        throw new Error('is not a time. Write times as 23:59:00.');
    return `${sign}${hours.padStart(2, '0')}:${minutes}:${seconds}${fractionOf(fraction)}`;
}
function timestampCell(text, zone) {
    if (IS_TIMESTAMP.test(text))
        return text;
    if (ENDLESS.test(text))
        return text.toLowerCase();
    const moment = parseMoment(text);
    if (!moment.offset)
        return spell(moment);
    if (!zone)
        throw new Error('has an offset, and the column holds wall-clock times. Set time-zone to their zone.');
    const offset = offsetMs(moment.offset);
    return spell(moved(moment, (ms) => ms - offset + zone(ms - offset)));
}
function instantCell(text, zone) {
    if (IS_IN_UTC.test(text))
        return text.slice(0, -'+00'.length);
    if (ENDLESS.test(text))
        return text.toLowerCase();
    const moment = parseMoment(text);
    if (isZeroDate(moment))
        return spell(moment);
    if (moment.offset) {
        const offset = offsetMs(moment.offset);
        return spell(offset === 0 ? moment : moved(moment, (ms) => ms - offset));
    }
    if (!zone)
        throw new Error('has no offset, and the column holds instants. Set time-zone to the zone of the file.');
    return spell(moved(moment, (wall) => instantShowing(wall, zone)));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/cells.js
// Brings a file's values into the canonical form of the other side's type.







const NOT_NULL = 'is empty text, which the column cannot hold. Write NULL as an empty cell without quotes.';
const SHOWN_CHARACTERS = 40;
const UUID = /^\{?([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})\}?$/i;
const CANONICAL_UUID = /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/;
const SINGLE_FLOATS = new Set(['float4', 'float', 'Float32', 'BFloat16']);
const PADDING = { bpchar: ' ', char: ' ', FixedString: '\0' };
const isText = ({ kind }) => kind === 'text' || kind === 'string' || kind === 'other';
const withParts = (type) => [type, ...(type.items ?? []).flatMap(withParts)];
const asWritten = (text) => text;
function uuidCell(text) {
    if (CANONICAL_UUID.test(text))
        return text;
    const groups = UUID.exec(text);
    if (!groups)
        throw new Error('is not a UUID.');
    return groups.slice(1).join('-').toLowerCase();
}
function bytesCell(text) {
    if (!/^[\\0]x[\da-f]*$/i.test(text) || text.length % 2 === 1) {
        throw new Error('is not bytes in hex. Write them as \\x00ff or 0x00ff.');
    }
    return text.slice(2).toLowerCase();
}
function valueReader(type, timeZone) {
    switch (type.kind) {
        case 'boolean':
            return booleanCell;
        case 'integer':
            return integerCell;
        case 'decimal':
            return type.base === 'money' ? moneyCell : decimalCell;
        case 'float':
            return SINGLE_FLOATS.has(type.base) ? singleCell : doubleCell;
        case 'uuid':
            return uuidCell;
        case 'bytes':
            return bytesCell;
        case 'date':
            return dateCell;
        case 'time':
            return timeCell;
        case 'timestamp':
        case 'instant': {
            // ClickHouse prints an instant in the zone that its type names.
            const name = /^DateTime\d*\(.*'(.+)'\)$/.exec(type.name)?.[1] ?? timeZone;
            const zone = name === undefined ? undefined : zoneNamed(name);
            const read = type.kind === 'instant' ? instantCell : timestampCell;
            return (text) => read(text, zone);
        }
        case 'list':
        case 'record': {
            const readers = new Map(withParts(type)
                .slice(1)
                .map((part) => [part, valueReader(part, timeZone)]));
            const readItem = (part, item) => readers.get(part)(item);
            return (text) => containerCell(type, text, readItem);
        }
        // PostgreSQL's one-byte "char" is among these, and is not padded.
        case 'other':
            return asWritten;
        default: {
            const padding = PADDING[type.base];
            return padding ? (text) => withoutTrailing(padding, text) : asWritten;
        }
    }
}
function columnReader(column, conventions) {
    const { type, zone } = column;
    const read = valueReader(type, zone);
    const subject = SUBJECTS[type.kind];
    if (!subject)
        return read;
    return (text) => read(subject.needsRespelling.test(text) ? subject.respell(text, conventions.of(column, text)) : text);
}
function shown(value) {
    const text = Buffer.from(value, 'latin1').toString();
    return JSON.stringify(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text);
}
/** Reads one column from each record. Its errors name line, column and cause. */
function cellReader(header, column, read) {
    const { name, type, nullable } = column;
    const { showsValues } = column;
    const index = header.names.indexOf(name);
    const holdsText = isText(type);
    const isFreeText = holdsText || type.kind === 'json' || type.items !== undefined;
    const hasEscapes = header.protection === 'backslashes';
    // The escapes in a ClickHouse array are those of its quoted items, with no second layer.
    const keepsEscapes = hasEscapedItems(type);
    // A TSV file with no quotes has no other way to spell empty text.
    const isEmptyText = holdsText && (hasEscapes || (header.isTsv && header.protection !== 'quotes' && !nullable));
    const isBare = (record) => !record.quoted[index];
    const dependsOnEscapes = (written) => written === '' ? holdsText && nullable : !keepsEscapes && written.includes('\\');
    return (record) => {
        const written = record.values[index];
        if (header.protection === 'unsettled' && dependsOnEscapes(written))
            throw faultAt(record.line, name, UNSETTLED);
        if (written === '' && isBare(record))
            return isEmptyText ? '' : null;
        if (written === '\\N' && isBare(record)) {
            if (hasEscapes || header.quotesAllText || !holdsText)
                return null;
            throw faultAt(record.line, name, '\\N could be NULL or text. Leave NULL empty, or put the text in quotes.');
        }
        const value = hasEscapes && !keepsEscapes ? unescaped(written) : written;
        if (isFreeText && (0,canonical/* cellToText */.zy)(value) === undefined)
            throw faultAt(record.line, name, NOT_UTF8);
        try {
            return read(isFreeText ? value : value.trim());
        }
        catch (error) {
            if (error instanceof NotLearned)
                throw error;
            const cause = value === '' ? NOT_NULL : error.message;
            throw faultAt(record.line, name, `${showsValues ? shown(value) : 'the value'} ${cause}`);
        }
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/reader.js
// Answers reads from a stream of records. The sql folder does the same in SQL, and the two must agree on every row.






const EMPTY_ROW = "every cell is empty, which could be a spreadsheet's blank row or a row of NULLs that the table cannot hold. Remove the line.";
const placeOf = ({ fields }, { column }) => fields.findIndex((field) => field.column.name === column.name);
function hashOf(read, fields) {
    const forms = fields.map(({ form }) => form);
    if (fields === read.fields)
        return (row) => (0,portable/* portableHash */.ok)(forms, row);
    const places = fields.map((field) => placeOf(read, field));
    const cells = (row) => places.map((place) => row[place]);
    return (row) => (0,portable/* portableHash */.ok)(forms, cells(row));
}
/** The value of the leading key column, where that is an integer. */
function idOf(read) {
    const place = placeOf(read, read.key[0]);
    return (row) => {
        const id = row[place];
        return id ? BigInt(id) : null;
    };
}
function segmentOf(read, grid) {
    if (!grid)
        return () => 0;
    if ('buckets' in grid) {
        const hash = hashOf(read, read.key);
        return (row) => Number.parseInt(hash(row).slice(8, 16), 16) % grid.buckets;
    }
    const id = idOf(read);
    return (row) => Math.min(Math.max(Number(((id(row) ?? grid.from) - grid.from) / grid.width), 0), grid.count - 1);
}
function sliceOf(read, by, count) {
    if (by === 'hash') {
        const hash = hashOf(read, read.key);
        return (row) => (Number.parseInt(hash(row).slice(24, 32), 16) % 2 ** 31) % count;
    }
    const id = idOf(read);
    return (row) => Math.abs(Number(((id(row) ?? 0n) / portable/* SLICE_BLOCK */.Dy) % BigInt(count)));
}
function conditionsOf(read) {
    const { slice, grid, segments, keys } = read;
    const conditions = [];
    if (slice) {
        const sliceOfRow = sliceOf(read, slice.by, slice.count);
        conditions.push((row) => sliceOfRow(row) === slice.index);
    }
    if (grid && segments) {
        const [wanted, segment] = [new Set(segments), segmentOf(read, grid)];
        conditions.push((row) => wanted.has(segment(row)));
    }
    if (keys) {
        for (const [index, field] of read.key.entries()) {
            const [wanted, place] = [new Set(keys.map((cells) => cells[index] ?? null)), placeOf(read, field)];
            conditions.push((row) => wanted.has(row[place]));
        }
    }
    return conditions;
}
function outputOf(read, header, conventions, output) {
    if (output.of === 'segment') {
        const segment = segmentOf(read, read.grid);
        return (row) => String(segment(row));
    }
    if (output.of === 'hash' || output.of === 'identity') {
        const hash = hashOf(read, output.fields);
        const digits = output.of === 'hash' ? 16 : (output.digits ?? 32);
        return (row) => hash(row).slice(0, digits);
    }
    if (output.of === 'cell') {
        const place = placeOf(read, output.field);
        const { column, form } = output.field;
        if (form.ifNull === read.fields[place]?.form.ifNull)
            return (row) => row[place] ?? null;
        // A repair asks for NULL where the row holds its default.
        const cellIn = cellReader(header, column, columnReader(column, conventions));
        return (_, record) => cellIn(record);
    }
    const { column, form } = output.field;
    const spelling = cellReader(header, column, (0,values/* isContainer */.u_)(form) ? (text) => text : columnReader(column, conventions));
    return (_, record) => spelling(record)?.slice(0, output.limit) ?? null;
}
/** Converts a record's key first, and the rest only if `read` selects it. */
function rowReader(read, header, conventions) {
    const keyPlaces = new Set(read.key.map((field) => placeOf(read, field)));
    const cells = read.fields.map(({ column, form }, place) => ({
        column,
        ifNull: form.ifNull ?? null,
        place,
        cellIn: cellReader(header, column, columnReader(column, conventions)),
    }));
    const keyCells = cells.filter(({ place }) => keyPlaces.has(place));
    const otherCells = cells.filter(({ place }) => !keyPlaces.has(place));
    const conditions = conditionsOf(read);
    const markers = (read.markers ?? []).map(({ field: { column }, ...deleted }) => ({
        ...deleted,
        cellIn: cellReader(header, column, columnReader(column, conventions)),
    }));
    return (record) => {
        if (!record.values.some(Boolean)) {
            const cannotBeNull = ({ column, cellIn }) => !column.nullable && cellIn(record) === null;
            // The table can hold no row whose key is NULL, so this is a spreadsheet's blank row.
            if (keyCells.some(cannotBeNull))
                return undefined;
            const required = otherCells.find(cannotBeNull);
            if (required)
                throw faultAt(record.line, required.column.name, EMPTY_ROW);
        }
        if (markers.some(({ starts, length, cellIn }) => starts.includes((cellIn(record) ?? '').trim().slice(0, length))))
            return undefined;
        const row = new Array(cells.length);
        for (const { place, cellIn, ifNull } of keyCells)
            row[place] = cellIn(record) ?? ifNull;
        if (!conditions.every((holds) => holds(row)))
            return undefined;
        for (const { place, cellIn, ifNull } of otherCells)
            row[place] = cellIn(record) ?? ifNull;
        return row;
    };
}
function fileReader(header, records) {
    const conventions = new Conventions(header);
    async function eachRow(read, onRow) {
        const rowIn = rowReader(read, header, conventions);
        let lastLineDone = 0;
        const readOn = () => records((record) => {
            if (record.line <= lastLineDone)
                return;
            const row = rowIn(record);
            if (row)
                onRow(row, record);
            lastLineDone = record.line;
        });
        for (;;) {
            try {
                return await readOn();
            }
            catch (error) {
                if (!(error.cause instanceof NotLearned))
                    throw error;
                await conventions.learn(read.fields.map(({ column }) => column), records);
            }
        }
    }
    return {
        async digests(read) {
            const digests = new Map();
            const [segment, hash] = [segmentOf(read, read.grid), hashOf(read, read.fields)];
            await eachRow(read, (row) => (0,digest/* addDigest */._G)(digests, segment(row), { rows: 1, sum: BigInt(`0x${hash(row).slice(0, 16)}`) }));
            return digests;
        },
        async rows(read, outputs, onRow) {
            const makers = outputs.map((output) => outputOf(read, header, conventions, output));
            await eachRow(read, (row, record) => onRow(makers.map((make) => make(row, record))));
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/csv.js
// A CSV or TSV file as a store of one table.







/** Only for the estimate of rows, which guides speed. */
const USUAL_COMPRESSION = 5;
const UNTYPED = { kind: 'untyped', name: 'text', base: 'text' };
async function inspect(path) {
    const { size, mtimeMs } = await (0,promises_.stat)(path);
    return { size, version: `${size} ${mtimeMs}` };
}
async function openCsv(path, isTsv) {
    const closing = new AbortController();
    const withPath = (error) => Promise.reject(error.syscall ? error : new Error(`${path}, ${(0,errors/* messageOf */.bD)(error)}`, { cause: error }));
    const { size, version } = await inspect(path);
    const header = await syntaxOf(path, isTsv)
        .then((syntax) => readHeader(path, syntax))
        .catch(withPath);
    const records = async (onRecord) => {
        await eachRecord(path, header, (record) => {
            closing.signal.throwIfAborted();
            return isRow(record, header) ? onRecord(record) : undefined;
        }).catch(withPath);
        if ((await inspect(path)).version !== version)
            throw new Error(`${path} changed while it was being compared.`);
    };
    const table = {
        schema: '',
        name: (0,external_node_path_.parse)(isGzipped(path) ? (0,external_node_path_.parse)(path).name : path).name,
        inDefaultSchema: true,
        derived: false,
        engine: 'file',
        identity: await (0,promises_.realpath)(path),
        columns: header.names.filter(Boolean).map((name) => ({ name, type: UNTYPED, nullable: true })),
        primaryKey: [],
        uniqueKeys: [],
        sortingKey: [],
        indexed: [],
        rows: Math.round((size * (isGzipped(path) ? USUAL_COMPRESSION : 1)) / header.bytesInARecord),
    };
    return {
        engine: 'file',
        label: path,
        version,
        nameless: true,
        tables: async () => [table],
        describe: async (wanted) => wanted.map(({ name }) => ({ ...table, name })),
        view: (tables) => ({ readers: tables.map(() => fileReader(header, records)), close: async () => undefined }),
        close: async () => closing.abort(),
    };
}


/***/ })

};
