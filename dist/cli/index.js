#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 744:
/***/ ((module) => {

/**
 * Helpers.
 */

var s = 1000;
var m = s * 60;
var h = m * 60;
var d = h * 24;
var w = d * 7;
var y = d * 365.25;

/**
 * Parse or format the given `val`.
 *
 * Options:
 *
 *  - `long` verbose formatting [false]
 *
 * @param {String|Number} val
 * @param {Object} [options]
 * @throws {Error} throw an error if val is not a non-empty string or a number
 * @return {String|Number}
 * @api public
 */

module.exports = function (val, options) {
  options = options || {};
  var type = typeof val;
  if (type === 'string' && val.length > 0) {
    return parse(val);
  } else if (type === 'number' && isFinite(val)) {
    return options.long ? fmtLong(val) : fmtShort(val);
  }
  throw new Error(
    'val is not a non-empty string or a valid number. val=' +
      JSON.stringify(val)
  );
};

/**
 * Parse the given `str` and return milliseconds.
 *
 * @param {String} str
 * @return {Number}
 * @api private
 */

function parse(str) {
  str = String(str);
  if (str.length > 100) {
    return;
  }
  var match = /^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.exec(
    str
  );
  if (!match) {
    return;
  }
  var n = parseFloat(match[1]);
  var type = (match[2] || 'ms').toLowerCase();
  switch (type) {
    case 'years':
    case 'year':
    case 'yrs':
    case 'yr':
    case 'y':
      return n * y;
    case 'weeks':
    case 'week':
    case 'w':
      return n * w;
    case 'days':
    case 'day':
    case 'd':
      return n * d;
    case 'hours':
    case 'hour':
    case 'hrs':
    case 'hr':
    case 'h':
      return n * h;
    case 'minutes':
    case 'minute':
    case 'mins':
    case 'min':
    case 'm':
      return n * m;
    case 'seconds':
    case 'second':
    case 'secs':
    case 'sec':
    case 's':
      return n * s;
    case 'milliseconds':
    case 'millisecond':
    case 'msecs':
    case 'msec':
    case 'ms':
      return n;
    default:
      return undefined;
  }
}

/**
 * Short format for `ms`.
 *
 * @param {Number} ms
 * @return {String}
 * @api private
 */

function fmtShort(ms) {
  var msAbs = Math.abs(ms);
  if (msAbs >= d) {
    return Math.round(ms / d) + 'd';
  }
  if (msAbs >= h) {
    return Math.round(ms / h) + 'h';
  }
  if (msAbs >= m) {
    return Math.round(ms / m) + 'm';
  }
  if (msAbs >= s) {
    return Math.round(ms / s) + 's';
  }
  return ms + 'ms';
}

/**
 * Long format for `ms`.
 *
 * @param {Number} ms
 * @return {String}
 * @api private
 */

function fmtLong(ms) {
  var msAbs = Math.abs(ms);
  if (msAbs >= d) {
    return plural(ms, msAbs, d, 'day');
  }
  if (msAbs >= h) {
    return plural(ms, msAbs, h, 'hour');
  }
  if (msAbs >= m) {
    return plural(ms, msAbs, m, 'minute');
  }
  if (msAbs >= s) {
    return plural(ms, msAbs, s, 'second');
  }
  return ms + ' ms';
}

/**
 * Pluralization helper.
 */

function plural(ms, msAbs, n, name) {
  var isPlural = msAbs >= n * 1.5;
  return Math.round(ms / n) + ' ' + name + (isPlural ? 's' : '');
}


/***/ }),

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 181:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("buffer");

/***/ }),

/***/ 6982:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("crypto");

/***/ }),

/***/ 2250:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("dns");

/***/ }),

/***/ 4434:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("https");

/***/ }),

/***/ 3339:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");

/***/ }),

/***/ 9278:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("net");

/***/ }),

/***/ 7598:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:diagnostics_channel");

/***/ }),

/***/ 3024:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");

/***/ }),

/***/ 4708:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:https");

/***/ }),

/***/ 7030:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");

/***/ }),

/***/ 7075:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream");

/***/ }),

/***/ 1692:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:tls");

/***/ }),

/***/ 7975:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");

/***/ }),

/***/ 8522:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:zlib");

/***/ }),

/***/ 6928:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("stream");

/***/ }),

/***/ 3193:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("timers");

/***/ }),

/***/ 4756:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("tls");

/***/ }),

/***/ 7016:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");

/***/ }),

/***/ 9023:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util");

/***/ }),

/***/ 8253:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("util/types");

/***/ }),

/***/ 3106:
/***/ ((module) => {

module.exports = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("zlib");

/***/ }),

/***/ 8139:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ acceptEntry),
/* harmony export */   df: () => (/* binding */ changeEntry),
/* harmony export */   iS: () => (/* binding */ loneTerms),
/* harmony export */   kl: () => (/* binding */ isEmptySubset)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _rows_detail_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2741);
// The id of a table's change. Users commit it, so the same change must get the same id in every release.


/** An entry of `accept`, with the table's name in quotes where a list would split it. */
const acceptEntry = (name, id) => `${/[,"\n]|^\s/.test(name) ? `"${name.replaceAll('"', '""')}"` : name}@${id}`;
/** A target with no rows is no subset of a source that has some. */
const isEmptySubset = ({ missing, sourceRows, targetRows, slice }) => missing.allowed === true && targetRows === 0 && sourceRows !== 0 && !slice?.hasTargetRowsElsewhere;
/** A table on one side only enters by its columns. Its rows are not read. */
function loneTerms({ tables }) {
    const columns = [...tables.source, ...tables.target].flatMap(({ table }) => table.columns);
    return BigInt(`0x${(0,_rows_detail_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)(JSON.stringify(columns.map(({ name, type }) => [name, type.name]).sort()))}`);
}
/** `terms` is the sum of the differences' terms, which adds up over ranges and slices. */
function changeEntry(table, terms = 0n) {
    const schema = table.schema
        .filter(({ allowed }) => !allowed)
        .map(({ aspect, column, source, target, hash }) => JSON.stringify([aspect, column, ...(hash ? [hash] : [source, target])]));
    const change = [BigInt.asUintN(64, terms).toString(16), schema.sort(), table.onlyIn, isEmptySubset(table)];
    // The terms hold a key's cells by their places.
    if (table.key.length > 1)
        change.push(table.key);
    return acceptEntry(table.name, (0,_rows_detail_js__WEBPACK_IMPORTED_MODULE_1__/* .shortHash */ .B)((0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .textToCell */ .Fn)(JSON.stringify(change))));
}


/***/ }),

/***/ 9874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D2: () => (/* binding */ ColumnTallies),
/* harmony export */   Yp: () => (/* binding */ mostChangedFirst),
/* harmony export */   kS: () => (/* binding */ EXAMPLES)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _model_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(6368);
/* harmony import */ var _rows_difference_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1339);
/* harmony import */ var _rows_row_keys_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4887);
/* harmony import */ var _decimal_sum_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2732);
/* harmony import */ var _lowest_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1775);






const EXAMPLES = 3;
const mostChangedFirst = (a, b) => b.changed - a.changed || (a.name < b.name ? -1 : 1);
/** How each column has changed, over the whole table. */
class ColumnTallies {
    plan;
    tallies = new Map();
    keys;
    constructor(plan) {
        this.plan = plan;
        this.keys = (0,_rows_row_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .rowKeys */ .d5)(plan);
    }
    /** The rows whose values are to be shown as examples. */
    get examples() {
        return [...this.tallies.values()].flatMap(({ examples }) => examples.sorted().map(([, difference]) => difference));
    }
    add(difference) {
        for (const { column, nullIn, isDefault, values } of difference.cells) {
            const tally = this.tallies.get(column) ?? this.begin(column);
            tally.changed += 1;
            if (nullIn)
                tally[nullIn === 'target' ? 'becameNull' : 'wasNull'] += 1;
            if (isDefault)
                tally.defaults += 1;
            if (difference.copies.source === 1 && tally.examples.admits(difference.key)) {
                const kept = (0,_rows_difference_js__WEBPACK_IMPORTED_MODULE_3__/* .detached */ .h)(difference);
                tally.examples.at(kept.key, () => kept);
            }
            if (!values)
                continue;
            tally.sums ??= (0,_model_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .eachSide */ .nA)(() => new _decimal_sum_js__WEBPACK_IMPORTED_MODULE_5__/* .DecimalSum */ .d());
            for (const side of _model_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .SIDES */ .BV) {
                const [cell, { form }] = [values[side], this.plan.columns[column][side]];
                if (cell !== null)
                    tally.sums[side].add((0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .display */ .Vy)(form, cell));
            }
        }
    }
    summary(valuesOf) {
        const columns = [...this.tallies].map(([column, { sums, examples, defaults, ...counts }]) => {
            const shown = examples.sorted().flatMap(([key, difference]) => {
                const values = valuesOf?.(difference, column);
                return values ? [{ key: this.keys.display(key), ...values }] : [];
            });
            return {
                name: this.plan.columns[column].name,
                ...counts,
                ...(defaults === counts.changed && { isNullAgainstDefault: true }),
                ...(sums && { sourceSum: String(sums.source), targetSum: String(sums.target) }),
                ...(shown.length > 0 && { examples: shown }),
            };
        });
        return columns.sort(mostChangedFirst);
    }
    begin(column) {
        const { options } = this.plan;
        const most = options['show-values'] ? Math.min(EXAMPLES, options['max-listed']) : 0;
        const tally = {
            changed: 0,
            becameNull: 0,
            wasNull: 0,
            defaults: 0,
            examples: new _lowest_js__WEBPACK_IMPORTED_MODULE_2__/* .Lowest */ .lj(most, this.keys.compare),
        };
        this.tallies.set(column, tally);
        return tally;
    }
}


/***/ }),

/***/ 2732:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ DecimalSum)
/* harmony export */ });
const DECIMAL = /^(-?\d+)(?:\.(\d+))?(?:e([+-]\d+))?$/;
/** An exact sum, so that it is the same in any order, and over any slices. */
class DecimalSum {
    digits = 0n;
    /** How many of the digits follow the point. */
    scale = 0;
    /** The sum of any NaN and infinities. */
    endless = 0;
    add(number) {
        const [, whole, fraction = '', exponent = '0'] = DECIMAL.exec(number) ?? [];
        if (whole === undefined) {
            this.endless += Number(number);
            return this;
        }
        const scale = fraction.length - Number(exponent);
        if (scale > this.scale) {
            this.digits *= 10n ** BigInt(scale - this.scale);
            this.scale = scale;
        }
        this.digits += BigInt(whole + fraction) * 10n ** BigInt(this.scale - scale);
        return this;
    }
    toString() {
        if (this.endless !== 0)
            return String(this.endless);
        const magnitude = String(this.digits < 0n ? -this.digits : this.digits).padStart(this.scale + 1, '0');
        const point = magnitude.length - this.scale;
        const fraction = `.${magnitude.slice(point)}`.replace(/\.?0*$/, '');
        return (this.digits < 0n ? '-' : '') + magnitude.slice(0, point) + fraction;
    }
}


/***/ }),

/***/ 1823:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Fv: () => (/* binding */ Findings),
/* harmony export */   uF: () => (/* binding */ eachKind),
/* harmony export */   zm: () => (/* binding */ largestGroups)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _model_grid_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(7430);
/* harmony import */ var _model_portable_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1209);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2417);
/* harmony import */ var _rows_difference_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(1339);
/* harmony import */ var _rows_row_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4887);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9874);
/* harmony import */ var _lowest_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1775);








const SPREAD_BARS = 40n;
const MOST_GROUPS = 50_000;
const eachKind = (make) => ({
    missing: make('missing'),
    extra: make('extra'),
    changed: make('changed'),
});
const sizeOf = ({ missing, extra, changed }) => missing + extra + changed;
const hasDay = ({ kind }) => kind === 'timestamp' || kind === 'instant';
/** Exact counts of a table's differences, and as much about them as a report lists, in bounded memory. */
class Findings {
    plan;
    /** How many more rows the target has than the source. */
    surplus = 0;
    /** The sum of the differences' terms. */
    terms = 0n;
    /** How many of them are drift. */
    drift = 0;
    columns;
    counts = eachKind(() => 0);
    keys;
    lowest;
    runs;
    groups;
    spread;
    constructor(plan) {
        this.plan = plan;
        const most = plan.options['max-listed'];
        this.keys = (0,_rows_row_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .rowKeys */ .d5)(plan);
        this.columns = new _columns_js__WEBPACK_IMPORTED_MODULE_3__/* .ColumnTallies */ .D2(plan);
        this.lowest = eachKind(() => new _lowest_js__WEBPACK_IMPORTED_MODULE_4__/* .Lowest */ .lj(most, this.keys.compare));
        this.runs = eachKind(() => new _lowest_js__WEBPACK_IMPORTED_MODULE_4__/* .Runs */ .n2(plan.key.length === 1 ? most : 0));
        this.groups = new _lowest_js__WEBPACK_IMPORTED_MODULE_4__/* .Lowest */ .lj(MOST_GROUPS, (a, b) => (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .compareCells */ .Fw)(plan.groupBy.source.form, a, b));
    }
    /** The lowest keys, sorted. */
    get listed() {
        return eachKind((kind) => this.lowest[kind].sorted().map(([, difference]) => difference));
    }
    /** The rows whose values a report shows. */
    get shown() {
        return this.plan.options['show-values'] ? [...this.columns.examples, ...this.listed.changed] : [];
    }
    /** `extent` is where the leading key's values lie, if they are ids. */
    add(differences, extent) {
        const hasIds = (0,_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .isInteger */ .Fq)(this.plan.key[0]);
        for (const difference of differences) {
            const { kind, key, copies, group = null, isAllowed } = difference;
            this.counts[kind] += 1;
            this.surplus += copies.target - copies.source;
            this.terms += difference.term;
            if (!isAllowed)
                this.drift += 1;
            this.columns.add(difference);
            if (this.lowest[kind].admits(key)) {
                const kept = (0,_rows_difference_js__WEBPACK_IMPORTED_MODULE_6__/* .detached */ .h)(difference);
                this.lowest[kind].at(kept.key, () => kept);
            }
            if (this.plan.groupBy)
                this.group(kind, group, this.plan.groupBy.source.form);
            if (!hasIds || !key[0])
                continue;
            const id = BigInt(key[0]);
            this.runs[kind].add(id);
            if (extent && !isAllowed)
                this.place(id, extent);
        }
    }
    summary(valuesOf) {
        const { spread, plan, listed } = this;
        const lists = eachKind((kind) => {
            const runs = this.runs[kind].list();
            const keys = listed[kind].map(({ key }) => this.keys.display(key));
            const isAllowed = kind === 'missing' && plan.options['allow-missing-rows'];
            return { count: this.counts[kind], keys, ...(runs.length > 0 && { runs }), ...(isAllowed && { allowed: true }) };
        });
        // The ends of the strip are keys too.
        const hasSpread = spread && plan.options['max-listed'] > 0;
        return {
            ...lists,
            ...(this.drift > 0 && {
                changedRows: listed.changed.map((row) => this.changedRow(row, valuesOf)),
                changedColumns: this.columns.summary(valuesOf),
            }),
            ...(hasSpread && { spread: { ...spread, from: String(spread.from), to: String(spread.to) } }),
            ...(plan.groupBy &&
                sizeOf(this.counts) > 0 && {
                groups: largestGroups(plan.groupBy.name, this.allGroups(), this.counts, plan.options['max-listed']),
            }),
        };
    }
    /** What it takes to add these findings to those of the other slices. */
    ofSlice() {
        const { key, groupBy, options } = this.plan;
        // Slices cut a run into whole blocks, and a shorter piece at each end.
        const runs = eachKind((kind) => this.runs[kind].list(2 * options['max-listed'], _model_portable_js__WEBPACK_IMPORTED_MODULE_1__/* .SLICE_BLOCK */ .Dy));
        return {
            keyKinds: key.map(({ source }) => source.form.kind),
            runs,
            ...(groupBy && options['max-listed'] > 0 && { groupKind: groupBy.source.form.kind, groups: this.allGroups() }),
        };
    }
    changedRow(difference, valuesOf) {
        const { key, cells, copies } = difference;
        const places = cells.map(({ column }) => column).sort((a, b) => a - b);
        return {
            key: this.keys.display(key),
            columns: places.map((place) => ({
                name: this.plan.columns[place].name,
                ...valuesOf?.(difference, place),
            })),
            ...((copies.source !== 1 || copies.target !== 1) && { copies }),
        };
    }
    place(id, extent) {
        const width = (0,_model_grid_js__WEBPACK_IMPORTED_MODULE_7__/* .widthOf */ .qz)(extent);
        const bars = width < SPREAD_BARS ? width : SPREAD_BARS;
        this.spread ??= { ...extent, counts: Array(Number(bars)).fill(0) };
        const { counts } = this.spread;
        const bar = Math.max(0, Math.min(counts.length - 1, Number(((id - extent.from) * bars) / width)));
        counts[bar] = counts[bar] + 1;
    }
    group(kind, cell, form) {
        const value = cell !== null && hasDay(form) ? cell.replace(/ [\d:.]+/, '') : cell;
        const tally = this.groups.at(value, () => eachKind(() => 0));
        if (tally)
            tally[kind] += 1;
    }
    allGroups() {
        return this.groups.sorted().map(([cell, tally]) => {
            const { form } = this.plan.groupBy.source;
            return { value: (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .displayCell */ .PP)(hasDay(form) ? { kind: 'date' } : form, cell), ...tally };
        });
    }
}
/** `all` are sorted by value, which then decides among groups of one size. */
function largestGroups(column, all, counts, most) {
    const values = all.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, most);
    return { column, values, others: values.reduce((rest, tally) => rest - sizeOf(tally), sizeOf(counts)) };
}


/***/ }),

/***/ 1775:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   lj: () => (/* binding */ Lowest),
/* harmony export */   n2: () => (/* binding */ Runs),
/* harmony export */   xH: () => (/* binding */ joinRuns)
/* harmony export */ });
/* harmony import */ var _model_grid_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7430);
// What a report lists must not depend on the order in which differences arrive, and memory must not grow with them.

/** A map that keeps only its lowest keys. A key that is among them in the end has never been dropped. */
class Lowest {
    most;
    compare;
    entries = new Map();
    highest;
    constructor(most, compare) {
        this.most = most;
        this.compare = compare;
    }
    admits(key) {
        return this.most > 0 && (!this.highest || this.compare(key, this.highest.key) <= 0);
    }
    /** The key's value, which is made if it has none yet. `undefined` for a key that is too high. */
    at(key, make) {
        const known = this.entries.get(key);
        if (known !== undefined)
            return known;
        if (this.entries.size >= 2 * this.most && this.most > 0) {
            const kept = this.sorted();
            this.entries = new Map(kept);
            this.highest = { key: kept.at(-1)[0] };
        }
        return this.admits(key) ? this.entries.set(key, make()).get(key) : undefined;
    }
    sorted() {
        return [...this.entries].sort(([a], [b]) => this.compare(a, b)).slice(0, this.most);
    }
}
const BLOCK_BITS = 12n;
const BLOCK_IDS = 2 ** Number(BLOCK_BITS);
/** Enough for one run of 80 million ids. A longer one is listed up to there. */
const SPARE_BLOCKS = 20_000;
/** The lowest runs of consecutive ids. A gap may be filled by any later id, so each id is kept, as one bit. */
class Runs {
    most;
    blocks;
    constructor(most) {
        this.most = most;
        this.blocks = new Lowest(most > 0 ? 2 * most + SPARE_BLOCKS : 0, _model_grid_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_);
    }
    add(id) {
        const bits = this.blocks.at(id >> BLOCK_BITS, () => new Uint8Array(BLOCK_IDS / 8));
        const place = Number(BigInt.asUintN(Number(BLOCK_BITS), id));
        if (bits)
            bits[place >> 3] = bits[place >> 3] | (1 << (place & 7));
    }
    /** Runs of `freeLength` ids or more do not count towards `most`. */
    list(most = this.most, freeLength) {
        const runs = [];
        let counted = 0;
        for (const [first, last] of joinRuns(this.ids())) {
            if (counted === most)
                break;
            runs.push([String(first), String(last)]);
            if (freeLength === undefined || last - first + 1n < freeLength)
                counted += 1;
        }
        return runs;
    }
    *ids() {
        for (const [block, bits] of this.blocks.sorted()) {
            const start = block << BLOCK_BITS;
            if (bits.every((byte) => byte === 255)) {
                yield [start, start + BigInt(BLOCK_IDS - 1)];
                continue;
            }
            for (let place = 0; place < BLOCK_IDS; place += 1) {
                if (bits[place >> 3] & (1 << (place & 7)))
                    yield [start + BigInt(place), start + BigInt(place)];
            }
        }
    }
}
/** Joins sorted runs that touch. */
function* joinRuns(pieces) {
    let open;
    for (const [first, last] of pieces) {
        if (open && open[1] + 1n < first)
            yield open;
        open = open && open[1] + 1n === first ? [open[0], last] : [first, last];
    }
    if (open)
        yield open;
}


/***/ }),

/***/ 9322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ sliceOf),
/* harmony export */   r: () => (/* binding */ addSlices)
/* harmony export */ });
/* harmony import */ var _config_options_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7167);
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6408);
/* harmony import */ var _model_grid_js__WEBPACK_IMPORTED_MODULE_10__ = __nccwpck_require__(7430);
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(5530);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_9__ = __nccwpck_require__(5175);
/* harmony import */ var _model_sides_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(6368);
/* harmony import */ var _rows_detail_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(2741);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9874);
/* harmony import */ var _decimal_sum_js__WEBPACK_IMPORTED_MODULE_11__ = __nccwpck_require__(2732);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1823);
/* harmony import */ var _lowest_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(1775);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(6248);
// Adds up the results of a table's slices to the result of a run without slices.












const DAY_MS = 86_400_000;
/** They change neither what a slice covers nor what it finds. */
const FREE = ['slice', 'accept', 'segment-size'];
const SHARED = [
    ..._config_options_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFINITIONS */ .L.flatMap(([name, { scope }]) => (scope === 'table' && !FREE.includes(name) ? [name] : [])),
    ...['source-schema', 'target-schema'],
];
/** For a table on one side only, there is no plan. */
function sliceOf({ options, tables, key = [], columns = [], }) {
    if (!options.slice)
        return undefined;
    const settings = {
        ...Object.fromEntries(SHARED.map((name) => [name, options[name]])),
        tables: _model_sides_js__WEBPACK_IMPORTED_MODULE_7__/* .SIDES */ .BV.map((side) => tables[side].map(({ store, table }) => [store.label, table.schema, table.name])),
        key: key.map(({ name }) => name),
        columns: columns.map((pair) => [pair.name, ..._model_sides_js__WEBPACK_IMPORTED_MODULE_7__/* .SIDES */ .BV.map((side) => pair[side].column.type.name)]),
    };
    const spelled = (value) => (0,_rows_detail_js__WEBPACK_IMPORTED_MODULE_2__/* .shortHash */ .B)((0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .textToCell */ .Fn)(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item))));
    const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== false);
    return {
        ...options.slice,
        settings: Object.fromEntries(given.map(([name, value]) => [name, spelled(value)])),
        maxListed: options['max-listed'],
        readAt: new Date().toISOString(),
    };
}
const nameOf = ({ index, count }) => `slice ${index + 1}/${count}`;
function faultOf(slices) {
    const first = slices[0];
    for (const slice of slices) {
        const names = Object.keys({ ...first.settings, ...slice.settings });
        const differing = names.filter((name) => first.settings[name] !== slice.settings[name]);
        if (slice.count !== first.count)
            differing.unshift('the number of slices');
        if (differing.length > 0)
            return `${nameOf(first)} and ${nameOf(slice)} are not of one run: they differ in ${differing.join(', ')}.`;
    }
    const times = slices.flatMap(({ readAt }) => (readAt ? [Date.parse(readAt)] : []));
    if (Math.max(...times) - Math.min(...times) > DAY_MS)
        return 'its slices were read more than a day apart. Run them all again.';
    const byIndex = (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$)(slices, ({ index }) => index);
    const [repeated] = [...byIndex.values()].find((same) => same.length > 1) ?? [];
    if (repeated)
        return `${nameOf(repeated)} is among the reports more than once.`;
    const index = [...Array(slices.length + 1).keys()].find((one) => !byIndex.has(one));
    const others = first.count - slices.length - 1;
    if (others < 0)
        return undefined;
    return `no report holds ${nameOf({ ...first, index })}${others > 0 ? `, nor ${others} more` : ''}. Check that each job has run, and has uploaded its report.`;
}
const sum = (all, pick) => all.reduce((total, one) => total + (pick(one) ?? 0), 0);
const distinct = (all) => [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
/** Orders values as reports show them, in the way that their cells are ordered. */
function compareShown(kind = 'text', a = null, b = null) {
    if (kind === 'float' && a !== null && b !== null)
        return Number(a) - Number(b) || 0;
    return (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .compareCells */ .Fw)({ kind }, a && (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .textToCell */ .Fn)(a), b && (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .textToCell */ .Fn)(b));
}
function addSlices(all) {
    const tables = all.toSorted((a, b) => a.slice.index - b.slice.index);
    const slices = tables.map(({ slice }) => slice);
    const { slice, accept: _, queries: __, ...first } = tables[0];
    const error = faultOf(slices);
    if (error)
        return (0,_model_result_js__WEBPACK_IMPORTED_MODULE_9__/* .uncounted */ .cP)(first.name, 'error', { error });
    const most = slice.maxListed;
    const compareKeys = (a, b) => a.reduce((order, value, at) => order || compareShown(slice.keyKinds?.[at], value, b[at]), 0);
    const lowest = (rows, count) => rows.sort((a, b) => compareKeys(a.key, b.key)).slice(0, count);
    const total = (pick) => pick(first) === null ? null : sum(tables, pick);
    const having = (name) => tables.flatMap((table) => (table[name] === undefined ? [] : [table[name]]));
    const lists = (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .eachKind */ .uF)((kind) => {
        const runs = joinedRuns(tables, kind).slice(0, most);
        const keys = tables
            .flatMap((table) => table[kind].keys)
            .sort(compareKeys)
            .slice(0, most);
        return {
            count: total((table) => table[kind].count),
            keys,
            ...(runs.length > 0 && { runs }),
            ...(first[kind].allowed && { allowed: true }),
        };
    });
    const columns = [...(0,_model_groups_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$)(having('changedColumns').flat(), ({ name }) => name).values()].map((same) => addColumns(same, (examples) => lowest(examples, Math.min(_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .EXAMPLES */ .kS, most))));
    const [segments, [groups], [keyCandidates]] = [having('segments'), having('groups'), having('keyCandidates')];
    // Each slice has seen the whole of a table that is on one side only.
    const added = first.onlyIn ? [slice] : slices;
    const hasTerms = slices.every(({ terms }) => terms !== undefined);
    return (0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .withVerdict */ .m3)({
        ...first,
        ...lists,
        sourceRows: total(({ sourceRows }) => sourceRows),
        targetRows: total(({ targetRows }) => targetRows),
        qualifiers: sharedQualifiers(tables),
        // Each slice has compared the whole schema.
        schema: distinct(tables.flatMap(({ schema }) => schema)),
        spread: addSpreads(having('spread')),
        keyCandidates,
        ...(having('changedRows').length > 0 && { changedRows: lowest(having('changedRows').flat(), most) }),
        ...(having('changedColumns').length > 0 && { changedColumns: columns.sort(_columns_js__WEBPACK_IMPORTED_MODULE_3__/* .mostChangedFirst */ .Yp) }),
        ...(groups && {
            groups: (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .largestGroups */ .zm)(groups.column, addGroups(tables), (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .eachKind */ .uF)((kind) => lists[kind].count ?? 0), most),
        }),
        ...(segments.length > 0 && {
            segments: {
                total: sum(segments, (one) => one.total),
                differing: sum(segments, (one) => one.differing),
                listed: segments.flatMap(({ listed }) => listed).slice(0, most),
            },
        }),
    }, hasTerms ? added.reduce((terms, one) => terms + BigInt(`0x${one.terms}`), 0n) : undefined);
}
/** Without what was true of one slice alone. */
function sharedQualifiers(tables) {
    const shared = tables.flatMap(({ qualifiers, slice, accept }) => {
        const own = [nameOf(slice), _verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_ROWS */ .c6, `accepted as ${accept}`, ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .recheckQualifiers */ .d2)(slice.rechecked)];
        return qualifiers.filter((phrase) => !own.includes(phrase));
    });
    const rechecked = {
        agreed: sum(tables, ({ slice }) => slice.rechecked?.agreed),
        skipped: sum(tables, ({ slice }) => slice.rechecked?.skipped),
    };
    return [...new Set(shared), ...(0,_verdict_js__WEBPACK_IMPORTED_MODULE_6__/* .recheckQualifiers */ .d2)(rechecked)];
}
function joinedRuns(tables, kind) {
    const pieces = tables.flatMap((table) => table.slice.runs?.[kind] ?? []).map((run) => run.map(BigInt));
    return [...(0,_lowest_js__WEBPACK_IMPORTED_MODULE_5__/* .joinRuns */ .xH)(pieces.sort(([a], [b]) => (0,_model_grid_js__WEBPACK_IMPORTED_MODULE_10__/* .ascending */ .V_)(a, b)))].map((run) => run.map(String));
}
function addColumns(columns, lowest) {
    const summed = columns.filter(({ sourceSum }) => sourceSum !== undefined);
    const sumOf = (name) => String(summed.reduce((total, column) => total.add(column[name]), new _decimal_sum_js__WEBPACK_IMPORTED_MODULE_11__/* .DecimalSum */ .d()));
    const examples = lowest(columns.flatMap((column) => column.examples ?? []));
    return {
        name: columns[0].name,
        changed: sum(columns, ({ changed }) => changed),
        becameNull: sum(columns, ({ becameNull }) => becameNull),
        wasNull: sum(columns, ({ wasNull }) => wasNull),
        ...(columns.every(({ isNullAgainstDefault }) => isNullAgainstDefault) && { isNullAgainstDefault: true }),
        ...(summed.length > 0 && { sourceSum: sumOf('sourceSum'), targetSum: sumOf('targetSum') }),
        ...(examples.length > 0 && { examples }),
    };
}
function addGroups(tables) {
    const all = tables.flatMap(({ slice, groups }) => slice.groups ?? groups?.values ?? []);
    return [...(0,_model_groups_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$)(all, ({ value }) => value)]
        .map(([value, same]) => ({ value, ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .eachKind */ .uF)((kind) => sum(same, (tally) => tally[kind])) }))
        .sort((a, b) => compareShown(tables[0]?.slice.groupKind, a.value, b.value));
}
/** Where the table has grown between two slices, their strips do not line up. */
function addSpreads([first, ...rest]) {
    if (!first || rest.some(({ from, to }) => from !== first.from || to !== first.to))
        return undefined;
    return { ...first, counts: first.counts.map((count, bar) => count + sum(rest, ({ counts }) => counts[bar])) };
}


/***/ }),

/***/ 6248:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   c6: () => (/* binding */ NO_ROWS),
/* harmony export */   d2: () => (/* binding */ recheckQualifiers),
/* harmony export */   m3: () => (/* binding */ withVerdict)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5175);
/* harmony import */ var _change_id_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(8139);


const NO_ROWS = 'no rows on either side';
function recheckQualifiers({ agreed, skipped } = { agreed: 0, skipped: 0 }) {
    return [
        ...(agreed > 0 ? [`${agreed} ${agreed === 1 ? 'key' : 'keys'} agreed on recheck`] : []),
        ...(skipped > 0 ? [`${skipped} keys were too many to recheck`] : []),
    ];
}
/** Gives a table that was compared its verdict, and the id of its drift. `terms` is absent where rows were not read. */
function withVerdict(table, terms) {
    const hasDrift = _model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .DIFFERENCE_KINDS */ .M0.some((kind) => table[kind].count && !table[kind].allowed) ||
        table.schema.some(({ allowed }) => !allowed) ||
        Boolean(table.segments?.differing || table.onlyIn) ||
        (0,_change_id_js__WEBPACK_IMPORTED_MODULE_0__/* .isEmptySubset */ .kl)(table);
    const isEmpty = table.sourceRows === 0 && table.targetRows === 0;
    return {
        ...table,
        result: hasDrift ? 'drift' : 'match',
        qualifiers: [...table.qualifiers, ...(isEmpty ? [NO_ROWS] : [])],
        ...(hasDrift && terms !== undefined && { accept: (0,_change_id_js__WEBPACK_IMPORTED_MODULE_0__/* .changeEntry */ .df)(table, terms) }),
        ...(table.slice &&
            terms !== undefined && { slice: { ...table.slice, terms: BigInt.asUintN(64, terms).toString(16) } }),
    };
}


/***/ }),

/***/ 2417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ fillsNulls),
/* harmony export */   Fq: () => (/* binding */ isInteger),
/* harmony export */   et: () => (/* binding */ shapesOf),
/* harmony export */   u0: () => (/* binding */ isExact)
/* harmony export */ });
/* harmony import */ var _model_sides_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6368);

const isExact = (column) => !column.isJson && !column.tolerance;
const shapesOf = ({ tables }) => (0,_model_sides_js__WEBPACK_IMPORTED_MODULE_0__/* .eachSide */ .nA)((side) => tables[side][0]?.table);
const fillsNulls = (column) => _model_sides_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.some((side) => column[side].form.ifNull !== undefined);
/** Whether rows can be placed by the stored number. A NULL that is read as 0 would be placed apart from 0. */
const isInteger = (column) => column !== undefined && !fillsNulls(column) && _model_sides_js__WEBPACK_IMPORTED_MODULE_0__/* .SIDES */ .BV.every((side) => column[side].column.type.kind === 'integer');


/***/ }),

/***/ 2741:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ shortHash),
/* harmony export */   k: () => (/* binding */ Detail)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6408);
/* harmony import */ var _model_portable_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1209);
/* harmony import */ var _model_tolerance_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9667);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(2417);
/* harmony import */ var _row_keys_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4887);
// What the second stage reads of a row, besides its key.






const DIGITS = 16;
const shortHash = (text) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', text).slice(0, DIGITS);
/**
 * A row is read as one hash over the columns that are expected to agree, and a list of items: one for each `single`
 * column, then the portable hash of the row where `hasRowHash`, the `group-by` cell, and the carried cells.
 * That portable hash leaves out JSON and columns with a tolerance, so beside it they must be single.
 */
class Detail {
    plan;
    hasRowHash;
    single;
    /** Whether it can say how any key differs, so that no second pass is needed. */
    isComplete;
    groupAt;
    carriedAt;
    keys;
    together;
    constructor(plan, isSingle, hasRowHash) {
        this.plan = plan;
        this.hasRowHash = hasRowHash;
        // With no key, the key already stands for the whole row.
        const others = plan.key.length > 0 ? plan.columns.filter((column) => !plan.key.includes(column)) : [];
        // By name, so that the id of a change does not depend on the order of columns.
        this.single = others.filter(isSingle).sort((a, b) => (a.name < b.name ? -1 : 1));
        this.together = others.filter((column) => !this.single.includes(column));
        this.isComplete = plan.key.length === 0 || (hasRowHash && this.together.length === 0);
        this.groupAt = this.single.length + Number(hasRowHash);
        this.carriedAt = this.groupAt + Number(plan.groupBy !== undefined);
        this.keys = (0,_row_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .rowKeys */ .d5)(plan);
    }
    /** Whether a column's item is its cell. Otherwise it is a hash, and the value stays in the database. */
    showsCell({ tolerance, source: { form } }) {
        return tolerance !== undefined || (this.plan.options['show-values'] && ['number', 'float'].includes(form.kind));
    }
    /** The outputs of a side's read, and how to turn what arrives into a row for the spill. */
    reading(side, onRow) {
        const { plan, single, together, keys } = this;
        const portable = (columns) => ({
            of: 'identity',
            fields: columns.map((one) => one[side]),
            digits: DIGITS,
        });
        const outputs = keys.outputs(side);
        const add = (more) => outputs.push(...more) - more.length;
        const segmentAt = add([{ of: 'segment' }]);
        const hashAt = together.length > 0 ? add([{ of: 'hash', fields: together.map((one) => one[side]) }]) : undefined;
        const itemsAt = add([
            ...single.flatMap((one) => (one.isJson || this.showsCell(one) ? (0,_row_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .cellsOf */ .nc)([one], side) : portable([one]))),
            ...(this.hasRowHash ? [portable(plan.columns.filter(_plan_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .isExact */ .u0).sort((a, b) => (a.name < b.name ? -1 : 1)))] : []),
            ...(0,_row_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .cellsOf */ .nc)(plan.groupBy ? [plan.groupBy] : [], side),
            ...((side === 'source' && plan.carried) || []),
        ]);
        const json = single.flatMap((column, index) => (column.isJson ? [{ column, at: itemsAt + index }] : []));
        const hashes = outputs.flatMap(({ of }, at) => (['segment', 'hash', 'identity'].includes(of) ? [at] : []));
        function onCells(cells) {
            for (const at of hashes)
                if (!cells[at])
                    throw new Error('the server returned a row without its hash.');
            for (const { column, at } of json)
                if (cells[at] !== null)
                    cells[at] = shortHash((0,_row_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .normalized */ .A9)([column], cells, at)[0]);
            const items = outputs.length > itemsAt ? (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .joinItems */ .Vp)(cells.slice(itemsAt)) : '';
            onRow(cells[segmentAt], keys.idOf(cells), hashAt === undefined ? '0' : cells[hashAt], items);
        }
        return { outputs, onCells };
    }
    /** What stands for an item in the id of a change: the same whichever way it was read, and `null` for NULL. */
    standInOf(column, side) {
        const { form } = column[side];
        const hashOf = (cell) => (0,_model_portable_js__WEBPACK_IMPORTED_MODULE_2__/* .portableHash */ .ok)([form], [cell]).slice(0, DIGITS);
        const { tolerance } = column;
        if (tolerance)
            return (item) => item && (0,_model_tolerance_js__WEBPACK_IMPORTED_MODULE_3__/* .rounded */ .Wf)(tolerance, form, item);
        if (this.showsCell(column))
            return (item) => item && hashOf(item);
        const ofNull = column.isJson ? null : hashOf(null);
        return (item) => (item === ofNull ? null : item);
    }
}


/***/ }),

/***/ 1339:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ detached)
/* harmony export */ });
/** Copies the keys: V8 keeps a whole response alive for as long as a substring of it is held. */
const detached = (differences) => structuredClone(differences);


/***/ }),

/***/ 4887:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A9: () => (/* binding */ normalized),
/* harmony export */   d5: () => (/* binding */ rowKeys),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   tu: () => (/* binding */ inLookups)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(5620);
/* harmony import */ var _model_portable_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1209);
/* harmony import */ var _plan_plan_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(2417);




/** Keeps a query under the smallest limit on its length, with room for escapes. */
const LOOKUP_CHARACTERS = 60_000;
const cellsOf = (columns, side) => columns.map((column) => ({ of: 'cell', field: column[side] }));
/** The cells from `start` on, with each JSON value in its one spelling. */
function normalized(columns, cells, start) {
    return columns.map(({ source, isJson }, index) => {
        const cell = cells[start + index] ?? null;
        return isJson && cell !== null ? (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .settleJson */ .g)(source.form, cell) : cell;
    });
}
function rowKeys({ key, columns }) {
    const forms = key.length > 0 ? key.map(({ source }) => source.form) : [{ kind: 'text' }];
    const common = {
        outputs: (side) => cellsOf(key, side),
        compare: (a, b) => forms.reduce((order, form, at) => order || (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .compareCells */ .Fw)(form, a[at] ?? null, b[at] ?? null), 0),
        display: (cells) => forms.map((form, at) => (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .displayCell */ .PP)(form, cells[at] ?? null)),
    };
    if (key.length > 1 || (key.length === 1 && forms[0]?.kind !== 'number')) {
        return { ...common, idOf: (cells) => (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .joinItems */ .Vp)(normalized(key, cells, 0)), keyOf: _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .splitItems */ .b9, idOfKey: _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .joinItems */ .Vp };
    }
    // A number or a hash is its own id.
    const idOfKey = ([id]) => id ?? '';
    const single = { ...common, idOf: idOfKey, keyOf: (id) => [id || null], idOfKey };
    if (key.length === 1)
        return single;
    const json = columns.filter(({ isJson }) => isJson);
    const withJson = (cells) => (0,_model_portable_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(cells[0] + (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .joinItems */ .Vp)(normalized(json, cells, 1))).slice(0, 32);
    return {
        ...single,
        outputs: (side) => [
            { of: 'identity', fields: columns.filter(_plan_plan_js__WEBPACK_IMPORTED_MODULE_3__/* .isExact */ .u0).map((one) => one[side]) },
            ...cellsOf(json, side),
        ],
        idOf: json.length > 0 ? withJson : idOfKey,
    };
}
/** Groups items so that the keys of each group fit into one query. `keys` are the cells that a reader looks up. */
function inLookups(plan, all, keyOf) {
    const lookups = [];
    let room = 0;
    for (const item of all) {
        const key = keyOf(item).filter((_, index) => plan.key[index]?.isJson !== true);
        const length = key.join().length + 8 * (key.length || 1);
        if (length > room) {
            lookups.push({ items: [], keys: [] });
            room = LOOKUP_CHARACTERS;
        }
        room -= length;
        lookups.at(-1)?.items.push(item);
        lookups.at(-1)?.keys.push(key);
    }
    return lookups;
}


/***/ }),

/***/ 6027:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   C8: () => (/* binding */ isOneName),
/* harmony export */   fN: () => (/* binding */ renamed),
/* harmony export */   fQ: () => (/* binding */ globCovers),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   jS: () => (/* binding */ pairNames),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   wC: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var _model_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5530);

const QUOTED = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`/g;
const TEMPLATE = '{table}';
const isGlob = (pattern) => /[*?]/.test(pattern.replace(QUOTED, ''));
const unquoted = (pattern) => pattern.replace(QUOTED, (_, double, back) => double?.replaceAll('""', '"') ?? back.replaceAll('``', '`'));
/** The candidates that a name or glob means. Letter case counts only where it tells two names apart. */
function matching(pattern, candidates, nameOf) {
    const named = (name) => candidates.filter((candidate) => nameOf(candidate) === name);
    const literal = named(pattern);
    if (literal.length > 0 && !isGlob(pattern))
        return literal;
    const name = unquoted(pattern);
    if (isGlob(pattern)) {
        const source = name
            .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
            .replace(/\*+/g, '.*')
            .replaceAll('?', '.');
        const glob = new RegExp(`^${source}$`, 'isu');
        const found = candidates.filter((candidate) => glob.test(nameOf(candidate)));
        if (literal.length === 0 || found.length <= literal.length)
            return literal.length > 0 ? literal : found;
        throw new Error(`${pattern} is both a name and a glob that matches more. Quote the name, or write another glob.`);
    }
    const exact = named(name);
    if (exact.length > 0)
        return exact;
    const alike = candidates.filter((candidate) => nameOf(candidate).toLowerCase() === name.toLowerCase());
    const spellings = [...new Set(alike.map(nameOf))];
    if (spellings.length > 1)
        throw new Error(`"${name}" could be "${spellings.join('" or "')}". Spell it exactly.`);
    return alike;
}
function globCovers(pattern, names) {
    return isGlob(pattern) && matching(pattern, names, String).length === names.length;
}
/** Which of `theirs` each of `ours` pairs with: the same name, else the only one left that differs in case alone. */
function pairNames(ours, theirs) {
    const [ourSet, theirSet] = [new Set(ours), new Set(theirs)];
    const pairs = new Map(ours.filter((name) => theirSet.has(name)).map((name) => [name, name]));
    const byLowerCase = (names, taken) => (0,_model_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)([...names].filter((name) => !taken.has(name)), (name) => name.toLowerCase());
    const theirRest = byLowerCase(theirSet, ourSet);
    for (const [lowerCase, alike] of byLowerCase(ourSet, theirSet)) {
        const theirAlike = theirRest.get(lowerCase) ?? [];
        if (alike.length === 1 && theirAlike.length === 1)
            pairs.set(alike[0], theirAlike[0]);
    }
    return pairs;
}
/** Whether `target-table` is a name and not a template. */
const isOneName = (template = TEMPLATE) => !template.includes(TEMPLATE);
/** A template renames the table and keeps its schema, unless it names or places a schema itself. */
function renamed(name, template, schema, bare = name.slice(name.indexOf('.') + 1)) {
    if (template === undefined)
        return name;
    const prefix = name.slice(0, name.length - bare.length);
    const filled = template.replace(/\{(table|schema)\}/g, (_, part) => part === 'table' ? bare : prefix.slice(0, -1) || schema);
    return isOneName(template) || /\.|\{schema\}/.test(template) ? filled : prefix + filled;
}


/***/ }),

/***/ 7167:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ DEFINITIONS),
/* harmony export */   l: () => (/* binding */ OPTIONS)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(4067);

/** Every option, defined once: each name is an action input, a CLI flag and a key of the config file. */
const OPTIONS = {
    source: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn,
        refusesEmpty: ['value', 'item'],
        scope: 'run',
        description: 'The side that is taken as right: a `postgres://`, `mysql://`, `mariadb://`, `clickhouse://` or `http(s)://` (ClickHouse) URL, or the path of a `.csv` or `.tsv` file, which may end in `.gz`, or of a fingerprint `.json` file. Several URLs, one a line, are shards. Required.',
    },
    target: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .lines */ .Mn,
        refusesEmpty: ['value', 'item'],
        scope: 'run',
        description: 'The side to check, in the same forms as `source`. Required, except with `save-fingerprint`.',
    },
    'source-password': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .verbatim */ .Bj,
        scope: 'run',
        description: "The source's password, taken literally. It replaces one in the URL.",
    },
    'target-password': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .verbatim */ .Bj,
        scope: 'run',
        description: "The target's password, taken literally. It replaces one in the URL.",
    },
    'source-ca': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PEM|PATH'),
        scope: 'run',
        description: "The CA certificate that signed the source's, as PEM text or a path, in place of the system's roots.",
    },
    'target-ca': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PEM|PATH'),
        scope: 'run',
        description: "The CA certificate that signed the target's, as PEM text or a path, in place of the system's roots.",
    },
    'source-schema': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('NAME'),
        refusesEmpty: ['value'],
        scope: 'run',
        description: "Where the source's unqualified table names are looked up, in place of the connection's own schema.",
    },
    'target-schema': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('NAME'),
        refusesEmpty: ['value'],
        scope: 'run',
        description: "Where the target's unqualified table names are looked up, in place of the connection's own schema.",
    },
    table: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        refusesEmpty: ['item'],
        scope: 'run',
        description: 'Table names, optionally schema-qualified, or globs such as `*`. A glob is matched on both sides, and takes in views, but not partitions. Required, unless the config file has `tables`.',
    },
    'exclude-table': { kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy, scope: 'run', description: 'Tables to leave out, by name or glob.' },
    'target-table': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('NAME'),
        refusesEmpty: ['value'],
        scope: 'table',
        description: "The target's name for a table: a template such as `{table}_v2` or `{schema}_{table}`, or one name, of which several source tables are then the shards.",
    },
    key: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        scope: 'table',
        description: "The columns that identify a row. Otherwise the primary key, a NOT NULL unique index, a column named `id`, ClickHouse's sorting key or the whole row, in that order.",
    },
    include: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        refusesEmpty: ['item'],
        scope: 'table',
        description: 'Compare only these columns, by name or glob, and the key.',
    },
    exclude: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        scope: 'table',
        description: 'Columns to leave out, by name or glob. They are never read, printed or chosen as key.',
    },
    'allow-extra-columns': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$,
        scope: 'table',
        description: 'A column that only the target has is reported, but is not drift.',
        default: 'false',
    },
    'allow-missing-rows': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$,
        scope: 'table',
        description: 'The target may be a subset: missing keys are counted, but are not drift. An empty target of a source with rows still is.',
        default: 'false',
    },
    'allow-null-as-default': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$,
        scope: 'table',
        description: "NULL equals the other side's zero value (`''`, `0`, `1970-01-01`, `[]`) where that column cannot hold NULL. In MySQL's dates it equals the zero date instead.",
        default: 'false',
    },
    where: { kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('SQL'), scope: 'table', description: 'A SQL row filter for both sides.' },
    'source-where': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('SQL'),
        scope: 'table',
        description: 'A SQL row filter for the source, joined to `where` with AND.',
    },
    'target-where': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('SQL'),
        scope: 'table',
        description: 'A SQL row filter for the target, joined to `where` with AND.',
    },
    'source-expr': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .expressions */ .S6,
        scope: 'table',
        description: "`column=SQL`, one a line: the source's column is read as this expression.",
    },
    'target-expr': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .expressions */ .S6,
        scope: 'table',
        description: "`column=SQL`, one a line: the target's column is read as this expression.",
    },
    'column-map': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .renames */ .m2,
        scope: 'table',
        description: 'Renamed columns, as `source_name=target_name` pairs.',
    },
    tolerance: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .tolerances */ .rl,
        scope: 'table',
        description: 'How far apart values may be and still be equal: `price=0.01`, `score=0.1%`, `seen_at=5ms`. `*=0.0001%` is for every float, and `*=5ms` for every time. Not on keys.',
    },
    'time-zone': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .zone */ .rg,
        scope: 'table',
        description: 'The zone of wall-clock columns that pair with instants: `UTC`, `Europe/Paris` or `+02:00`.',
    },
    'group-by': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('COLUMN'),
        scope: 'table',
        description: 'A column by whose values the differences are also tallied. Timestamps are tallied by day.',
    },
    check: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('rows', 'checksums', 'schema', 'all'),
        scope: 'table',
        description: '`rows`; `checksums` (digests only, listing segments in place of keys); `schema` (columns, keys, indexes, constraints, defaults, triggers and more); or `all` (rows and schema).',
        default: 'rows',
    },
    accept: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        scope: 'table',
        description: "`table@id` entries, as the report prints them. That table's drift passes if it is exactly the one that the id names.",
    },
    'segment-size': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ(1, 100_000_000),
        scope: 'table',
        description: 'Rows in a segment, at most about. A query covers up to 25 segments, and drift is narrowed to a hundredth of one or less before rows are read.',
        default: '10000',
    },
    concurrency: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ(1, 64),
        scope: 'run',
        description: 'Queries in flight on each server of a side.',
        default: '4',
    },
    slice: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .share */ .uM,
        scope: 'table',
        description: "This job's share of the rows, such as `3/8` in a job matrix or `1/100` as a sample. A row's slice depends on its key alone.",
    },
    recheck: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
        scope: 'table',
        description: 'How long to keep re-reading differing keys while a replica catches up, such as `30s`.',
    },
    timeout: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0,
        scope: 'run',
        description: 'A limit for the whole comparison, such as `10m`. Past it, queries are cancelled and the result is `error`.',
    },
    checkpoint: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        scope: 'run',
        description: 'A file that lets a stopped run go on. It is bound to the endpoints, options and schema, expires after a day, and is removed when the run completes.',
    },
    'max-listed': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ(0, 100_000),
        scope: 'table',
        description: 'Keys listed for each kind of difference and each table; 0 lists none. Counts are always exact.',
        default: '100',
    },
    'show-values': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$,
        scope: 'table',
        description: 'Show the differing cells of listed rows. Whoever can read the report then sees those values.',
        default: 'false',
    },
    report: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        scope: 'run',
        description: "Where to write the JSON report. The action otherwise writes it to the runner's temp folder.",
    },
    'keys-file': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        scope: 'run',
        description: 'Where to write every differing key, as JSON Lines.',
    },
    'repair-sql': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        scope: 'run',
        description: 'Where to write SQL that makes a PostgreSQL or MySQL target equal the source. rowgate never runs it.',
    },
    'save-fingerprint': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        scope: 'run',
        description: "Where to store the source's digests, as a `.json` file that can later be a side.",
    },
    'merge-reports': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .names */ .Dy,
        scope: 'run',
        description: 'Paths or globs of JSON reports, in place of `source`, `target` and `table`. It gives the verdict, summary, outputs and comment of the one run that they add up to.',
    },
    'config-file': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('PATH'),
        refusesEmpty: ['value'],
        scope: 'run',
        description: 'A YAML file that holds any of these options, and options for single tables under `tables`.',
    },
    'warn-only': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .toggle */ .L$,
        scope: 'action',
        description: 'Drift does not fail the step; an error still does.',
        default: 'false',
    },
    comment: {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL('never', 'on-drift', 'always'),
        scope: 'action',
        description: 'When to comment on the pull request: `never`; `on-drift` (on errors too, and an earlier comment is updated once all matches); or `always`.',
        default: 'never',
    },
    'github-token': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('TOKEN'),
        scope: 'action',
        description: "The token that posts the comment, in place of the workflow's own. It needs `pull-requests: write`.",
    },
    'comment-key': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .text */ .Qq('TEXT'),
        scope: 'action',
        description: 'Tells this comment from others on the pull request. Otherwise made from workflow, job, step, sides, tables and filters. Each slice has its own comment either way.',
    },
    'pull-request': {
        kind: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .WQ(1, 2 ** 31 - 1),
        scope: 'action',
        description: "The number of the pull request to comment on, in place of the event's own.",
    },
};
const DEFINITIONS = Object.entries(OPTIONS);


/***/ }),

/***/ 4067:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   L$: () => (/* binding */ toggle),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   S6: () => (/* binding */ expressions),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   m2: () => (/* binding */ renames),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   rg: () => (/* binding */ zone),
/* harmony export */   rl: () => (/* binding */ tolerances),
/* harmony export */   tp: () => (/* binding */ hasEmptyItem),
/* harmony export */   uM: () => (/* binding */ share),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var ms__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(744);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8816);
/* harmony import */ var _model_tolerance_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9667);



const LONGEST_TIMER_MS = 2 ** 31 - 1;
const text = (placeholder) => ({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim(),
    expects: 'text',
    placeholder,
});
const verbatim = { schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), expects: 'text', placeholder: 'TEXT' };
const toggle = {
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .stringbool */ .uEf())]),
    expects: 'true or false',
};
const whole = (least, most) => ({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/)])
        .transform((value) => Number(String(value).replace(/[,_]/g, '')))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(least).max(most)),
    expects: `a whole number from ${least} to ${most}`,
    placeholder: 'N',
});
const oneOf = (...choices) => ({
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(choices)),
    expects: `one of ${choices.join(', ')}`,
    placeholder: choices.join('|'),
});
const duration = {
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\s*\d+(\.\d+)? ?[a-zA-Z]+\s*$/)
        .transform((value) => ms__WEBPACK_IMPORTED_MODULE_0__(value.trim()))
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().positive().max(LONGEST_TIMER_MS)),
    expects: 'a duration with its unit, such as 30s or 10m, of at most 24 days',
    placeholder: 'DURATION',
};
const share = {
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
        .regex(/^\s*\d{1,6} *\/ *\d{1,6}\s*$/)
        .transform((value) => value.split('/').map(Number))
        .refine(([part, count]) => part >= 1 && part <= count)
        .transform(([part, count]) => ({ index: part - 1, count })),
    expects: 'a part and the number of parts, from 1/8 to 8/8 for example',
    placeholder: 'I/N',
};
/** PostgreSQL would take many a misspelt name for a POSIX zone. */
function isZone(name) {
    if (/^([+-](0\d|1[0-4]):[0-5]\d|utc)$/i.test(name))
        return true;
    try {
        return name.includes('/') && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }));
    }
    catch {
        return false;
    }
}
const zone = {
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().refine(isZone),
    expects: 'UTC, a zone name such as Europe/Paris, or an offset such as +02:00',
    placeholder: 'ZONE',
};
const items = (item) => zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform((value) => value.match(item) ?? [])])
    .transform((found) => found.map((one) => one.trim()).filter(Boolean))
    .refine((found) => found.length > 0);
// Double quotes protect a name that holds a comma.
const commaOrLineItems = items(/(?:"[^"\n]*"|[^,\n])+/g);
const names = {
    schema: commaOrLineItems,
    expects: 'a list of names',
    placeholder: 'NAMES',
    separator: /,[ \t\r]*\n|[,\n]/,
    repeats: true,
};
const lines = {
    schema: items(/.+/g),
    expects: 'a URL or a path, or several URLs, one a line',
    placeholder: 'URL',
    separator: /\n/,
    repeats: true,
};
/** A YAML block ends in one line break, which starts no item. Double quotes protect the commas of a name. */
function hasEmptyItem(list, { separator }) {
    const isSplit = typeof list === 'string' && separator;
    const found = isSplit
        ? list
            .replace(/\n$/, '')
            .replace(/"[^"\n]*"/g, 'name')
            .split(separator)
        : [list].flat();
    return found.some((item) => String(item ?? '').trim() === '');
}
function pairsOf(value) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        commaOrLineItems.transform((found) => found.map((pair) => pair.split('='))),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()])).transform((map) => Object.entries(map)),
    ])
        .transform((pairs) => pairs)
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1).pipe(value)])));
}
const renames = {
    schema: pairsOf(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    expects: 'a list of source_name=target_name pairs',
    placeholder: 'PAIRS',
    repeats: true,
};
const expressions = {
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([
        items(/.+/g).transform((found) => found.map((pair) => pair.split(/=(.*)/s, 2))),
        zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).transform((map) => Object.entries(map)),
    ])
        .transform((pairs) => pairs)
        .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().min(1)]))),
    expects: 'a list of column=SQL pairs, one a line',
    placeholder: 'COLUMN=SQL',
    separator: /\n/,
    repeats: true,
};
const tolerances = {
    schema: pairsOf(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().transform(_model_tolerance_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTolerance */ .BL).nonoptional()),
    expects: 'a list of column=amount pairs, such as price=0.01, score=0.1% or seen_at=5ms',
    placeholder: 'PAIRS',
    repeats: true,
};


/***/ }),

/***/ 1830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ fillingNulls),
/* harmony export */   U: () => (/* binding */ describeExpression),
/* harmony export */   aN: () => (/* binding */ typedNull),
/* harmony export */   oi: () => (/* binding */ readingExpressions)
/* harmony export */ });
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(5751);

/** Reads no row. */
async function describeExpression({ dialect, catalog }, query, table, expression) {
    const sql = (0,_conditions_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosed */ .AK)(expression);
    // A condition can hold no aggregate, window or set of rows, so the server refuses all but one value for each row.
    await query(`select 1 ${dialect.from(table, { keyRanges: [], others: [`${sql} is null`] })} limit 0`);
    return catalog.computed(query, table, sql);
}
/** One row, whose column `x` is a NULL of the expression's type. */
const typedNull = (dialect, table, sql) => `(select 1) one left join (select ${sql} as x ${dialect.from(table, { keyRanges: [], others: [] })} limit 0) typed on true`;
/** The dialect in which the name of such a column stands for its expression. Filters still see the stored column. */
function readingExpressions(dialect, { columns }) {
    const expressions = new Map(columns.map(({ name, expression }) => [name, expression?.sql]));
    return { ...dialect, name: (identifier) => expressions.get(identifier) ?? dialect.name(identifier) };
}
/** The dialect that heeds `Form.ifNull`. */
const fillingNulls = (dialect) => ({
    ...dialect,
    canonical(value, type, form) {
        const text = dialect.canonical(value, type, form);
        return form.ifNull === undefined ? text : `coalesce(${text}, ${dialect.text(form.ifNull)})`;
    },
});


/***/ }),

/***/ 5751:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ enclosed),
/* harmony export */   NR: () => (/* binding */ amongKeys),
/* harmony export */   RP: () => (/* binding */ exactlyKeys),
/* harmony export */   _M: () => (/* binding */ where),
/* harmony export */   et: () => (/* binding */ hasLiteral),
/* harmony export */   li: () => (/* binding */ isSearchable),
/* harmony export */   no: () => (/* binding */ among)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _model_values_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1052);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9757);
// Conditions that select rows by their keys.



const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
/** The other side's time may be one that this side's type would refuse. */
const TIME_OF_DAY = /^([01]\d|2[0-3]):/;
/** One list for each column, which an index can serve. */
function amongKeys(dialect, key, keys) {
    return key.map((field, index) => among(dialect, field, [...new Set(keys.map((cells) => cells[index] ?? null))]));
}
function among(dialect, field, cells) {
    const { column, form } = field;
    const name = dialect.name(column.name);
    const values = cells.filter((cell) => cell !== null);
    const seeksNull = values.length < cells.length || values.includes(form.ifNull);
    const oneOf = (left, right) => right.length === 1 ? `${left} = ${right}` : `${left} in (${right.join(', ')})`;
    const literals = values
        .filter((cell) => hasLiteral(field, cell))
        .map((cell) => column.type.kind === 'uuid'
        ? dialect.text(uuidOf(field, cell))
        : dialect.literal(column, form, (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .display */ .Vy)(form, cell)));
    const encoded = values
        .filter((cell) => !hasLiteral(field, cell))
        .map((cell) => dialect.text((0,_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .travelsAsHex */ .lT)(field) ? (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .cellToHex */ .vf)(cell) : asPrintable(cell)));
    const conditions = seeksNull ? [dialect.isNull(name, column.type)] : [];
    const isList = literals.length > 1 && literals.every((literal) => /^-?\d+$/.test(literal));
    if (literals.length > 0)
        conditions.push((isList && dialect.amongIntegers?.(name, literals)) || oneOf(name, literals));
    if (encoded.length > 0)
        conditions.push(oneOf((0,_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .cellOf */ .WC)(dialect, field), encoded));
    return conditions.length > 1 ? `(${conditions.join(' or ')})` : conditions.join();
}
/** A condition for the rows with these keys and no others, whatever their collation takes for equal. */
function exactlyKeys(dialect, key, keys) {
    const is = (field, cell) => {
        const isCollated = cell !== null && (0,_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .travelsAsHex */ .lT)(field) && hasLiteral(field, cell);
        return [among(dialect, field, [cell]), ...(isCollated ? [`${(0,_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .cellOf */ .WC)(dialect, field)} = '${(0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .cellToHex */ .vf)(cell)}'`] : [])];
    };
    const each = keys.map((cells) => key.flatMap((field, index) => is(field, cells[index] ?? null)).join(' and '));
    return `(${each.join('\n  or ')})`;
}
/** In more parentheses than the filter could close, so that no slip in it can reach the rest of the query. */
function enclosed(filter) {
    let depth = 0;
    for (const character of filter)
        if (character === ')')
            depth += 1;
    const endsComment = /--|#|\/\//.test(filter) ? '\n' : '';
    return `(${'('.repeat(depth)}${filter}${endsComment}${')'.repeat(depth)})`;
}
/** Whether `column = literal` finds the rows that hold a value of this field, so that an index can serve. */
function isSearchable({ column: { type }, form }) {
    const isConverted = form.zone !== undefined ||
        form.reading !== undefined ||
        form.dropsPadding ||
        (form.kind === 'uuid' && type.kind !== 'uuid' && !type.ignoresCase);
    const lacksEquality = (0,_model_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isContainer */ .u_)(form) || ['json', 'other', 'float'].includes(type.kind) || type.base === 'xml';
    return !isConverted && !lacksEquality;
}
/** Whether `column = literal` finds every row that holds this value, in anybody's session. */
function hasLiteral(field, cell) {
    const { type } = field.column;
    if (!isSearchable(field))
        return false;
    // The other side's text or bytes may be no uuid, which a server would refuse to compare with one.
    if (type.kind === 'uuid' || field.form.kind === 'uuid')
        return UUID.test(uuidOf(field, cell));
    if (['date', 'timestamp', 'instant'].includes(type.kind))
        return isCalendarDay(cell.slice(0, 10));
    return type.kind === 'time' ? TIME_OF_DAY.test(cell) : (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .cellToText */ .zy)(cell) !== undefined && !cell.includes('\0');
}
const uuidOf = ({ form }, cell) => form.kind === 'bytes' ? cell.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') : cell;
/** A cell that does not travel as hex is printable, so the other side's cell can match only if it is too. */
const asPrintable = (cell) => cell.replace(/[^ -~]/g, '?');
/** MySQL stores days such as 0000-00-00 and 2024-02-30, but by default no constant equals them. */
const isCalendarDay = (day) => new Date(day).toJSON()?.slice(0, 10) === day;
const where = (conditions) => conditions.length > 0 ? ` where ${conditions.join(' and ')}` : '';


/***/ }),

/***/ 9757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ item),
/* harmony export */   Ln: () => (/* binding */ portableText),
/* harmony export */   Qu: () => (/* binding */ framed),
/* harmony export */   Sk: () => (/* binding */ sized),
/* harmony export */   WC: () => (/* binding */ cellOf),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   lT: () => (/* binding */ travelsAsHex),
/* harmony export */   qQ: () => (/* binding */ hashOf),
/* harmony export */   qe: () => (/* binding */ canonicalOf)
/* harmony export */ });
/* harmony import */ var _model_portable_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1209);
// Values and row hashes in SQL. model/portable.ts has the portable hash in TypeScript, and test vectors pin both.

function canonicalOf(dialect, { column, form }) {
    return dialect.canonical(dialect.name(column.name), column.type, form);
}
/** A value after its length. A long one is replaced by its hash. */
function sized(dialect, value, maxBytes = Infinity) {
    const length = dialect.byteLength(value);
    if (maxBytes <= _model_portable_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_INLINE_BYTES */ .xX)
        return [length, value];
    return [length, `case when ${length} > ${_model_portable_js__WEBPACK_IMPORTED_MODULE_0__/* .LONGEST_INLINE_BYTES */ .xX} then ${dialect.sha256(value)} else ${value} end`];
}
/** What a field adds to the row's text. */
function framed(dialect, field) {
    const value = canonicalOf(dialect, field);
    const framing = (0,_model_portable_js__WEBPACK_IMPORTED_MODULE_0__/* .framingOf */ .KS)(field.form);
    if (framing === 'sized')
        return sized(dialect, value, field.column.type.maxBytes);
    return [framing === 'hashed' ? dialect.sha256(value) : value];
}
/** What the portable hash is taken of. */
function portableText(dialect, fields) {
    const parts = fields.flatMap((field) => framed(dialect, field));
    return dialect.join(parts.length > 0 ? parts : ["''"]);
}
/** An item of a list or record: `length:bytes`, or `-` for NULL. */
function item(dialect, canonical) {
    return `coalesce(${dialect.concat([dialect.byteLength(canonical), "':'", canonical])}, '-')`;
}
function hashOf(dialect, fields, salt) {
    return salt ? dialect.nativeHash(fields, salt) : dialect.sha256Word(portableText(dialect, fields), 0);
}
function identityOf(dialect, fields, digits = 32) {
    return dialect.prefix(dialect.sha256(portableText(dialect, fields)), digits);
}
/** Any byte may occur in these values, so they cross the wire in hex, which no driver or encoding can change. */
const travelsAsHex = ({ column, form }) => column.type.kind !== 'uuid' && ['text', 'uuid', 'json', 'list', 'record'].includes(form.kind);
function cellOf(dialect, field) {
    const canonical = canonicalOf(dialect, field);
    return travelsAsHex(field) ? dialect.hex(canonical) : canonical;
}


/***/ }),

/***/ 4610:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ collect),
/* harmony export */   u: () => (/* binding */ sqlReader)
/* harmony export */ });
/* harmony import */ var _model_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);
/* harmony import */ var _model_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6938);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5751);
/* harmony import */ var _hashes_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9757);




async function collect(stream, sql) {
    const rows = [];
    await stream(sql, (row) => rows.push(row));
    return rows;
}
const arrivesAsHex = (output) => output.of === 'spelling' || (output.of === 'cell' && (0,_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .travelsAsHex */ .lT)(output.field));
/** Never empty, long or with a comma, so these travel as one value: drivers spend more on a value than on its bytes. */
const isShort = (output) => output.of === 'cell'
    ? output.field.column.type.kind === 'integer' && output.field.form.kind === 'number'
    : output.of !== 'spelling';
function sqlReader(table, statements, stream) {
    async function digestsOf(sql) {
        const digests = new Map();
        await stream(sql, ([segment, rows, sum]) => {
            if (rows === '0')
                return;
            if (!segment || !rows || !sum)
                throw new Error('The server returned an incomplete checksum.');
            (0,_model_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .addDigest */ ._G)(digests, Number(segment), { rows: Number(rows), sum: BigInt(sum) });
        });
        return digests;
    }
    return {
        digests: (read) => digestsOf(statements.digests(read)),
        quickDigests: (read) => digestsOf(statements.quickDigests(read)),
        rows(read, outputs, onRow) {
            const [joined, apart] = [outputs.filter(isShort), outputs.filter((output) => !isShort(output))];
            const places = outputs.map((output) => ({
                isJoined: isShort(output),
                inHex: arrivesAsHex(output),
                at: 1 + apart.indexOf(output),
            }));
            return stream(statements.rows(read, joined, apart), (row) => {
                const text = row[0] ?? '';
                let start = 0;
                onRow(places.map(({ isJoined, inHex, at }) => {
                    if (!isJoined)
                        return inHex && row[at] ? (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hexToCell */ .XC)(row[at]) : row[at];
                    const comma = text.indexOf(',', start);
                    const value = comma < 0 ? text.slice(start) : text.slice(start, comma);
                    start += value.length + 1;
                    return value || null;
                }));
            });
        },
        survey: {
            async count(read) {
                const [row] = await collect(stream, statements.count(read));
                return Number(row?.[0] ?? 0);
            },
            async extent(field) {
                const [[from, to] = []] = await collect(stream, statements.extent(field));
                return from && to ? { from: BigInt(from), to: BigInt(to) } : undefined;
            },
            async sample(read, field, share) {
                const rows = await collect(stream, statements.sample(read, field, share));
                return rows
                    .map(([cell]) => ((0,_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .travelsAsHex */ .lT)(field) ? (0,_model_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .hexToCell */ .XC)(cell) : cell))
                    .filter((cell) => (0,_conditions_js__WEBPACK_IMPORTED_MODULE_2__/* .hasLiteral */ .et)(field, cell));
            },
            async areUnique(read, sets, most) {
                const [[rows, ...distinct] = []] = await collect(stream, statements.distinct(read, sets, most));
                return distinct.map((count) => count === rows);
            },
            async isStoredBy(field) {
                const probe = statements.isStoredBy(field);
                return probe ? String(await collect(stream, probe)) === '1' : table.storedBy === field.column.name;
            },
            isLookup: (read) => statements.isLookup(read),
        },
        query: (read) => statements.query(read),
    };
}


/***/ }),

/***/ 6408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  UE: () => (/* binding */ cellToFloat),
  vf: () => (/* binding */ cellToHex),
  zy: () => (/* binding */ cellToText),
  Fw: () => (/* binding */ compareCells),
  Vy: () => (/* binding */ display),
  PP: () => (/* binding */ displayCell),
  sj: () => (/* binding */ floatToCell),
  XC: () => (/* binding */ hexToCell),
  Vp: () => (/* binding */ joinItems),
  Z9: () => (/* binding */ mapItems),
  b9: () => (/* binding */ splitItems),
  Fn: () => (/* binding */ textToCell)
});

;// CONCATENATED MODULE: external "node:buffer"
const external_node_buffer_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:buffer");
;// CONCATENATED MODULE: ./dist/.transpiled/src/model/canonical.js

const PRINTABLE_ASCII = /^[ -~]*$/;
/** PostgreSQL's bounds, in front of a list that has several dimensions or does not start at 1. */
const BOUNDS = /^\[[^=]*=/;
function textToCell(text) {
    return PRINTABLE_ASCII.test(text) ? text : Buffer.from(text).toString('latin1');
}
/** `undefined` where the bytes are not UTF-8. */
function cellToText(cell) {
    if (PRINTABLE_ASCII.test(cell))
        return cell;
    const bytes = Buffer.from(cell, 'latin1');
    return (0,external_node_buffer_namespaceObject.isUtf8)(bytes) ? bytes.toString() : undefined;
}
const cellToHex = (cell) => Buffer.from(cell, 'latin1').toString('hex');
const hexToCell = (hex) => Buffer.from(hex, 'hex').toString('latin1');
const floatBytes = Buffer.alloc(8);
function floatToCell(value) {
    if (Number.isNaN(value))
        return 'f7ff8000000000000';
    // Adding zero turns -0 into 0.
    floatBytes.writeDoubleBE(value + 0);
    return `f${floatBytes.toString('hex')}`;
}
const cellToFloat = (cell) => Buffer.from(cell.slice(1), 'hex').readDoubleBE();
/** The canonical form of a list or record: each item as `length:bytes`, or `-` for NULL. */
function joinItems(items) {
    let joined = '';
    for (const item of items)
        joined += item === null ? '-' : `${item.length}:${item}`;
    return joined;
}
function splitItems(joined) {
    const items = [];
    for (let at = 0; at < joined.length;) {
        if (joined[at] === '-') {
            items.push(null);
            at += 1;
        }
        else {
            const start = joined.indexOf(':', at) + 1;
            at = start + Number(joined.slice(at, start - 1));
            items.push(joined.slice(start, at));
        }
    }
    return items;
}
/** Takes a list or record apart, and applies `change` to each item that is not NULL. */
function mapItems(form, cell, change) {
    const bounds = BOUNDS.exec(cell)?.[0] ?? '';
    const formOf = (index) => form.items?.[form.kind === 'list' ? 0 : index];
    const items = splitItems(cell.slice(bounds.length));
    return { bounds, items: items.map((item, index) => (item === null ? null : change(formOf(index), item))) };
}
/** A value as reports show it. */
function display(form, cell) {
    switch (form.kind) {
        case 'boolean':
            return cell === '0' ? 'false' : 'true';
        case 'float':
            return String(cellToFloat(cell));
        case 'bytes':
            return `0x${cell}`;
        case 'instant':
            return form.zone ? cell : cell.replace(/(?<=\d)( BC)?$/, '+00$1');
        case 'list':
        case 'record': {
            const { bounds, items } = mapItems(form, cell, display);
            return bounds + JSON.stringify(items);
        }
        default:
            return cellToText(cell) ?? `0x${cellToHex(cell)}`;
    }
}
const displayCell = (form, cell) => (cell === null ? null : display(form, cell));
/** Orders numbers by value and all else by bytes, with NULL first. */
function compareCells(form, a, b) {
    if (a === b)
        return 0;
    if (a === null || b === null)
        return a === null ? -1 : 1;
    const byBytes = a < b ? -1 : 1;
    if (form.kind === 'float')
        return cellToFloat(a) - cellToFloat(b) || byBytes;
    if (form.kind !== 'number')
        return byBytes;
    const isNegative = a[0] === '-';
    if (isNegative !== (b[0] === '-'))
        return isNegative ? -1 : 1;
    const byMagnitude = wholeDigits(a) - wholeDigits(b) || byBytes;
    return isNegative ? -byMagnitude : byMagnitude;
}
function wholeDigits(number) {
    const point = number.indexOf('.');
    return point < 0 ? number.length : point;
}


/***/ }),

/***/ 6938:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Nn: () => (/* binding */ rowsIn),
/* harmony export */   Pn: () => (/* binding */ addDigests),
/* harmony export */   _G: () => (/* binding */ addDigest),
/* harmony export */   ol: () => (/* binding */ digestOf),
/* harmony export */   vd: () => (/* binding */ differingSegments)
/* harmony export */ });
const EMPTY = { rows: 0, sum: 0n };
const digestOf = (digests, segment) => digests.get(segment) ?? EMPTY;
function addDigest(digests, segment, { rows, sum }) {
    const earlier = digestOf(digests, segment);
    digests.set(segment, { rows: earlier.rows + rows, sum: BigInt.asUintN(64, earlier.sum + sum) });
}
function addDigests(total, more) {
    for (const [segment, digest] of more)
        addDigest(total, segment, digest);
}
function rowsIn(digests) {
    let rows = 0;
    for (const digest of digests.values())
        rows += digest.rows;
    return rows;
}
function differingSegments({ source: a, target: b }) {
    const differs = (segment) => {
        const [one, other] = [digestOf(a, segment), digestOf(b, segment)];
        return one.rows !== other.rows || one.sum !== other.sum;
    };
    const onlyInB = [...b.keys()].filter((segment) => !a.has(segment));
    return [...a.keys(), ...onlyInB].filter(differs).sort((x, y) => x - y);
}


/***/ }),

/***/ 1277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   AP: () => (/* binding */ OutageError),
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   Vc: () => (/* binding */ inContext),
/* harmony export */   aB: () => (/* binding */ PassingError),
/* harmony export */   au: () => (/* binding */ didYouMean),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   sy: () => (/* binding */ ValueFreeError)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(4995);


/** A server was lost, so a later run may go on where this one ended. */
class OutageError extends Error {
}
/** An outage that may pass in a moment: a lost connection, a server still starting, a standby that cancelled a read. */
class PassingError extends OutageError {
    static caused({ error }) {
        return error instanceof PassingError;
    }
}
/** A server's error that quotes no value from a row: a write, a missing right, a limit that was reached. */
class ValueFreeError extends Error {
}
const PATIENCE = { retries: 4, minTimeout: 100, factor: 3, shouldRetry: PassingError.caused };
/** Repeats work that failed in passing. The work must keep nothing from an attempt that failed. */
function retrying(signal, work) {
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(work, { ...PATIENCE, signal });
}
function messageOf(error) {
    // Node reports a host with several addresses as an AggregateError that has no message of its own.
    if (error instanceof AggregateError && !error.message)
        return messageOf(error.errors[0]);
    return error instanceof Error ? error.message : String(error);
}
/** The same error, with what was being done put in front of its message. */
function inContext(context, error) {
    const Kind = [PassingError, OutageError, ValueFreeError].find((kind) => error instanceof kind) ?? Error;
    return new Kind(`${context}: ${messageOf(error)}`, { cause: error });
}
/** A sentence that offers the nearest known name, or nothing where none is near. */
function didYouMean(name, known) {
    if (known.length === 0)
        return '';
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name, known);
    const isNear = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 2);
    return isNear ? ` Did you mean "${nearest}"?` : '';
}


/***/ }),

/***/ 7430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ segmentCount),
/* harmony export */   Ds: () => (/* binding */ spanning),
/* harmony export */   L4: () => (/* binding */ segmentBounds),
/* harmony export */   V_: () => (/* binding */ ascending),
/* harmony export */   mb: () => (/* binding */ segmentStart),
/* harmony export */   qz: () => (/* binding */ widthOf)
/* harmony export */ });
const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const widthOf = ({ from, to }) => to - from + 1n;
const segmentCount = (grid) => (!grid ? 1 : 'buckets' in grid ? grid.buckets : grid.count);
const segmentStart = (grid, segment) => grid.from + BigInt(segment) * grid.width;
function segmentBounds(grid, first, last = first) {
    return {
        from: first === 0 ? undefined : String(segmentStart(grid, first)),
        before: last === grid.count - 1 ? undefined : String(segmentStart(grid, last + 1)),
    };
}
function spanning(extents) {
    return extents.reduce((a, b) => (a && b ? { from: a.from < b.from ? a.from : b.from, to: a.to > b.to ? a.to : b.to } : (a ?? b)), undefined);
}


/***/ }),

/***/ 5530:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (!groups.get(key)?.push(item))
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 5620:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ settleJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6408);
/* harmony import */ var _quoted_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(8142);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(1052);




/** The separator before a token, the token or its opening quote, and the parts of a number. */
const TOKEN = /[ \t\r\n]*(?:([,:])[ \t\r\n]*)?(["[\]{}]|true|false|null|(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?)/y;
const BLANK = /^[ \t\r\n]*$/;
const LONGEST_SPELLING = 4096;
/**
 * The same text for equal JSON values, in lists and records too. SQL cannot do this alike on every engine.
 * It serves as a key or to be hashed, and is not JSON itself.
 */
function settleJson(form, cell) {
    if (form.kind === 'json')
        return canonicalJson(cell);
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(form, 'json'))
        return cell;
    const { bounds, items } = (0,_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .mapItems */ .Z9)(form, cell, settleJson);
    return bounds + (0,_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .joinItems */ .Vp)(items);
}
function canonicalJson(cell) {
    try {
        return (0,_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .textToCell */ .Fn)(spell((0,_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .cellToText */ .zy)(cell) ?? ''));
    }
    catch (error) {
        if (!(error instanceof SyntaxError))
            throw error;
        // A text column may hold what is not JSON. That equals only the same bytes.
        return `!${cell}`;
    }
}
/** Adds to a container's items. A long run gives way to its hash, so that no level copies all that lies below it. */
function withItem(items, item) {
    const longer = `${items}${item},`;
    return longer.length > LONGEST_SPELLING ? `#${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', longer)}` : longer;
}
function spellNumber([, , , sign, whole, fraction = '', exponent]) {
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end -= 1;
    if (end === 0)
        return '0';
    const shift = digits.length - end - fraction.length;
    return `${sign}${digits.slice(0, end)}e${exponent ? BigInt(exponent) + BigInt(shift) : shift}`;
}
function spellObject({ members }) {
    const names = [...members.keys()].sort();
    return `{${names.reduce((items, name) => withItem(items, `${name}:${members.get(name)}`), '')}}`;
}
/** Whether JSON's grammar allows this token, after this separator, as the next one in `parent`. */
function fits(parent, separator, token) {
    const isCloser = token === ']' || token === '}';
    if (parent === undefined)
        return !separator && !isCloser;
    if (typeof parent === 'string') {
        return isCloser ? token === ']' && !separator : separator === (parent === '' ? undefined : ',');
    }
    if (parent.name !== undefined)
        return separator === ':' && !isCloser;
    if (isCloser)
        return token === '}' && !separator;
    return token === '"' && separator === (parent.members.size === 0 ? undefined : ',');
}
/**
 * JSON.parse would round numbers, and takes up to fifty times the text's size in memory.
 * Open containers are kept in a list, since JSON may nest deeper than calls can.
 */
function spell(json) {
    const open = [];
    TOKEN.lastIndex = 0;
    for (;;) {
        const match = TOKEN.exec(json);
        let value = match?.[2] ?? '';
        if (!match || !fits(open.at(-1), match[1], value))
            throw new SyntaxError('not JSON');
        if (value === '[' || value === '{') {
            open.push(value === '[' ? '' : { members: new Map() });
            continue;
        }
        if (value === ']')
            value = `[${open.pop()}]`;
        else if (value === '}')
            value = spellObject(open.pop());
        else if (match[4])
            value = spellNumber(match);
        else if (value === '"') {
            const opening = TOKEN.lastIndex - 1;
            TOKEN.lastIndex = Math.max((0,_quoted_js__WEBPACK_IMPORTED_MODULE_3__/* .endOfQuoted */ .L)(json, opening), opening);
            value = JSON.stringify(JSON.parse(json.slice(opening, TOKEN.lastIndex)));
        }
        const parent = open.at(-1);
        if (parent === undefined) {
            if (!BLANK.test(json.slice(TOKEN.lastIndex)))
                throw new SyntaxError('text after the JSON');
            return value;
        }
        if (typeof parent === 'string')
            open[open.length - 1] = withItem(parent, value);
        else if (parent.name === undefined)
            parent.name = value;
        else {
            parent.members.set(parent.name, value);
            parent.name = undefined;
        }
    }
}


/***/ }),

/***/ 1209:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Dy: () => (/* binding */ SLICE_BLOCK),
/* harmony export */   KS: () => (/* binding */ framingOf),
/* harmony export */   ok: () => (/* binding */ portableHash),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   xX: () => (/* binding */ LONGEST_INLINE_BYTES)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(7598);
// The portable row hash in TypeScript. engines/sql/hashes.ts writes the same in SQL, and test vectors pin both.

/** Longer values are hashed on their own, so that no row outgrows a server's limit on one value. */
const LONGEST_INLINE_BYTES = 1024;
/** Consecutive ids that stay together in a slice. A prime, so that ids with a round step still spread. */
const SLICE_BLOCK = 997n;
/**
 * How a value goes into the row's text: as it is, where it can hold no comma; after its length;
 * or as its hash, where SQL would otherwise have to compute a costly form twice.
 */
function framingOf(form) {
    switch (form.kind) {
        case 'text':
        case 'uuid':
        case 'bytes':
            return 'sized';
        case 'json':
        case 'list':
        case 'record':
            return 'hashed';
        default:
            return 'plain';
    }
}
function sha256(bytes) {
    // A string is hashed as UTF-8, which spares ASCII the copy.
    const isAscii = Buffer.byteLength(bytes) === bytes.length;
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', isAscii ? bytes : Buffer.from(bytes, 'latin1'));
}
function frame(form, cell) {
    const framing = framingOf(form);
    if (cell === null)
        return framing === 'sized' ? ',' : '';
    if (framing === 'plain')
        return cell;
    if (framing === 'hashed')
        return sha256(cell);
    return `${cell.length},${cell.length > LONGEST_INLINE_BYTES ? sha256(cell) : cell}`;
}
/** All 64 hex digits. The first 16 are the row hash, and the first 32 name a row that has no key. */
function portableHash(forms, cells) {
    let text = '';
    for (const [index, form] of forms.entries())
        text += (index > 0 ? ',' : '') + frame(form, cells[index] ?? null);
    return sha256(text);
}


/***/ }),

/***/ 8142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ endOfQuoted)
/* harmony export */ });
/**
 * The place after the quote that closes the one at `opening`, or -1. A backslash protects the next character.
 * A regular expression would run out of stack on millions of escapes.
 */
function endOfQuoted(text, opening) {
    const quote = text[opening];
    for (let at = opening + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) {
        if (text[at] === quote)
            return at + 1;
    }
    return -1;
}


/***/ }),

/***/ 5175:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   M0: () => (/* binding */ DIFFERENCE_KINDS),
/* harmony export */   QZ: () => (/* binding */ worst),
/* harmony export */   bk: () => (/* binding */ VERDICTS),
/* harmony export */   cP: () => (/* binding */ uncounted)
/* harmony export */ });
/* unused harmony export isSuccess */
/** From best to worst. `saved` is for a run with no target, which only saves a fingerprint, and `accepted` for drift that `accept` names. */
const VERDICTS = ['saved', 'match', 'accepted', 'drift', 'error'];
const DIFFERENCE_KINDS = ['missing', 'extra', 'changed'];
const isSuccess = (verdict) => verdict !== 'drift' && verdict !== 'error';
function worst(verdicts) {
    return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'error';
}
/** A result in which no row was compared. */
function uncounted(name, result, details = {}) {
    const none = { count: null, keys: [] };
    const counts = { sourceRows: null, targetRows: null, missing: none, extra: none, changed: none };
    return { name, result, key: [], ...counts, qualifiers: [], schema: [], ...details };
}


/***/ }),

/***/ 9920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Ie: () => (/* binding */ COUNTER_STATES),
/* harmony export */   y3: () => (/* binding */ hiddenObject)
/* harmony export */ });
/** How a counter stands to its column: past every value, short of some value, or about to repeat one. */
const COUNTER_STATES = ['free', 'behind', 'taken'];
const isReference = (term) => typeof term === 'object' && !!term && 'path' in term;
/** Stands for whatever the account cannot see, so that it is never taken for absent. */
function hiddenObject(sort, name, fault) {
    return { sort, name, shown: '', terms: [], fault };
}


/***/ }),

/***/ 6368:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ SIDES),
/* harmony export */   Qk: () => (/* binding */ allFinished),
/* harmony export */   R2: () => (/* binding */ onBothSides),
/* harmony export */   nA: () => (/* binding */ eachSide),
/* harmony export */   uK: () => (/* binding */ eachInTurn)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(370);

const SIDES = ['source', 'target'];
function eachSide(make) {
    return { source: make('source'), target: make('target') };
}
/** Like `Promise.all`, but nothing is still running when it fails, so the caller may retry or clean up. */
async function allFinished(work) {
    await Promise.allSettled(work);
    return Promise.all(work);
}
/** Works on `concurrency` items at a time, and starts no more once one has failed. */
function eachInTurn(items, concurrency, work) {
    const limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(concurrency);
    const failure = new AbortController();
    const unlessFailed = async (item, index) => {
        try {
            failure.signal.throwIfAborted();
            return await work(item, index);
        }
        catch (error) {
            failure.abort(error);
            throw error;
        }
    };
    return allFinished(items.map((item, index) => limit(unlessFailed, item, index)));
}
async function onBothSides(work) {
    const [source, target] = (await allFinished(SIDES.map(work)));
    return { source, target };
}


/***/ }),

/***/ 9667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   BL: () => (/* binding */ parseTolerance),
/* harmony export */   Fk: () => (/* binding */ suits),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Wf: () => (/* binding */ rounded)
/* harmony export */ });
/* harmony import */ var _canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6408);

const DECIMAL = /^(-?\d*)(?:\.(\d+))?(?:e([+-]?\d{1,3}))?$/i;
const DATE_AND_TIME = /^(?:(\d{4}-\d\d-\d\d) ?)?(?:(-?)(\d+):(\d\d):(\d\d(?:\.\d+)?))?$/;
const UNITS = new Map([
    ['', ['absolute', 1n, 1n]],
    ['%', ['relative', 1n, 100n]],
    ['ns', ['seconds', 1n, 10n ** 9n]],
    ['us', ['seconds', 1n, 10n ** 6n]],
    ['µs', ['seconds', 1n, 10n ** 6n]],
    ['ms', ['seconds', 1n, 1000n]],
    ['s', ['seconds', 1n, 1n]],
    ['m', ['seconds', 60n, 1n]],
    ['h', ['seconds', 3600n, 1n]],
    ['d', ['seconds', 86400n, 1n]],
]);
function parseTolerance(text) {
    const [, number = '', unit = ''] = /^([\d.]+(?:e[+-]?\d+)?) ?(\D*)$/i.exec(text) ?? [];
    const amount = fromDecimal(number);
    const scale = UNITS.get(unit);
    return amount && scale && { text, measure: scale[0], amount: [amount[0] * scale[1], amount[1] * scale[2]] };
}
function suits({ measure }, form) {
    const kinds = measure === 'seconds' ? ['date', 'time', 'timestamp', 'instant'] : ['number', 'float'];
    return kinds.includes(form.kind);
}
/** NULL, NaN and the infinities are at no distance from anything: they equal only themselves. */
function isWithin(tolerance, [formA, a], [formB, b]) {
    if (a === b)
        return true;
    if (a === null || b === null)
        return false;
    const x = toFraction(formA, a);
    const y = toFraction(formB, b);
    if (!x || !y)
        return !x && !y && spelled(formA, a) === spelled(formB, b);
    const left = x[0] * y[1];
    const right = y[0] * x[1];
    const larger = abs(left) > abs(right) ? abs(left) : abs(right);
    const unit = tolerance.measure === 'relative' ? larger : x[1] * y[1];
    return abs(left - right) * tolerance.amount[1] <= tolerance.amount[0] * unit;
}
/** Values are often round, or half-way between round ones. Noise must not tip those, so no step begins near them. */
const STEP_OFFSET = [4870123n, 10000000n];
/** Names the step that a value lies in. No step is wider than the tolerance. */
function rounded({ measure, amount }, form, cell) {
    const value = toFraction(form, cell);
    if (!value)
        return spelled(form, cell);
    if (amount[0] === 0n || (measure === 'relative' && value[0] === 0n))
        return cell;
    if (measure !== 'relative')
        return String(stepOf(value, amount));
    // Steps double in width from one power of two to the next.
    const size = [abs(value[0]) * STEP_OFFSET[0], value[1] * STEP_OFFSET[1]];
    const times = ([above, below], power) => power < 0n ? [above, below << -power] : [above << power, below];
    const guess = BigInt(size[0].toString(2).length - size[1].toString(2).length);
    const [above, below] = times(size, -guess);
    const power = above < below ? guess - 1n : guess;
    return `${value[0] < 0n ? '-' : ''}${stepOf(size, times(amount, power))}p${power}`;
}
function stepOf(value, width) {
    const below = value[1] * width[0] * STEP_OFFSET[1];
    const above = value[0] * width[1] * STEP_OFFSET[1] + value[1] * width[0] * STEP_OFFSET[0];
    return (above < 0n ? above - below + 1n : above) / below;
}
const abs = (value) => (value < 0n ? -value : value);
const spelled = (form, cell) => (form.kind === 'float' ? String((0,_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .cellToFloat */ .UE)(cell)) : cell);
function toFraction(form, cell) {
    if (form.kind === 'float')
        return fromFloatBits(BigInt(`0x${cell.slice(1)}`));
    return form.kind === 'number' ? fromDecimal(cell) : fromDateAndTime(cell);
}
function fromDecimal(text) {
    const [, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
    if (whole + fraction === '')
        return undefined;
    const shift = BigInt(exponent) - BigInt(fraction.length);
    const digits = BigInt(whole + fraction);
    return shift < 0n ? [digits, 10n ** -shift] : [digits * 10n ** shift, 1n];
}
function fromFloatBits(bits) {
    const exponent = (bits >> 52n) & 0x7ffn;
    if (exponent === 0x7ffn)
        return undefined;
    const stored = BigInt.asUintN(52, bits);
    const magnitude = exponent === 0n ? stored << 1n : stored + (1n << 52n);
    const digits = bits >> 63n ? -magnitude : magnitude;
    const shift = exponent - 1075n;
    return shift < 0n ? [digits, 1n << -shift] : [digits << shift, 1n];
}
function fromDateAndTime(text) {
    const parts = DATE_AND_TIME.exec(text);
    if (!parts)
        return undefined;
    const [, day = '1970-01-01', minus, hours = '0', minutes = '0', seconds = '0'] = parts;
    const midnight = new Date(day);
    // MySQL can store days that no calendar has, which Date would reject or roll over.
    if (midnight.getUTCDate() !== Number(day.slice(8)))
        return undefined;
    const [ticks, ticksPerSecond] = fromDecimal(seconds);
    const wholeSeconds = BigInt(midnight.getTime() / 1000) + BigInt(hours) * 3600n + BigInt(minutes) * 60n;
    const total = wholeSeconds * ticksPerSecond + ticks;
    return [minus ? -total : total, ticksPerSecond];
}


/***/ }),

/***/ 1052:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FJ: () => (/* binding */ FORM_KINDS),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Zf: () => (/* binding */ isPadded),
/* harmony export */   lS: () => (/* binding */ membersOf),
/* harmony export */   u_: () => (/* binding */ isContainer),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/** The kinds that have a canonical form of their own. */
const OWN_FORMS = [
    'boolean',
    'float',
    'text',
    'uuid',
    'bytes',
    'date',
    'time',
    'timestamp',
    'instant',
    'json',
    'list',
    'record',
];
const FORM_KINDS = [...OWN_FORMS, 'number'];
/** What a column holds, whatever its engine calls it. */
const KINDS = [
    ...OWN_FORMS,
    'integer',
    'decimal',
    // ClickHouse's String: text or bytes, whichever the other side has.
    'string',
    // A type of one engine alone, compared through a lossless spelling.
    'other',
    // A column of a file, which takes the other side's type.
    'untyped',
];
function holds(form, kind) {
    return form.kind === kind || (form.items?.some((item) => holds(item, kind)) ?? false);
}
/** A record's members, in the order of its canonical form. */
function membersOf(type, form) {
    return (form.items ?? []).map((item, index) => {
        const place = form.places?.[index] ?? index;
        return { place, type: type.items?.[place], form: item };
    });
}
/** Whether it is SQL's CHAR(n), which pads its values with blanks. */
const isPadded = ({ kind, base }) => kind === 'text' && ['char', 'bpchar'].includes(base);
function isContainer(form) {
    return form.kind === 'list' || form.kind === 'record';
}


/***/ }),

/***/ 370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 4995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  Ay: () => (/* binding */ pRetry)
});

// UNUSED EXPORTS: AbortError, makeRetriable

;// CONCATENATED MODULE: ./node_modules/is-network-error/index.js
const objectToString = Object.prototype.toString;

const isError = value => objectToString.call(value) === '[object Error]';

const errorMessages = new Set([
	'network error', // Chrome
	'NetworkError when attempting to fetch resource.', // Firefox
	'The Internet connection appears to be offline.', // Safari 16
	'Network request failed', // `cross-fetch`
	'fetch failed', // Undici (Node.js)
	'terminated', // Undici (Node.js)
	' A network error occurred.', // Bun (WebKit)
	'Network connection lost', // Cloudflare Workers (fetch)
]);

function isNetworkError(error) {
	const isValid = error
		&& isError(error)
		&& error.name === 'TypeError'
		&& typeof error.message === 'string';

	if (!isValid) {
		return false;
	}

	const {message, stack} = error;

	// Safari 17+ has generic message but no stack for network errors
	if (message === 'Load failed' || (message.startsWith('Load failed (') && message.endsWith(')'))) {
		return stack === undefined
			// Sentry adds its own stack trace to the fetch error, so also check for that
			|| '__sentry_captured__' in error;
	}

	// Deno network errors start with specific text
	if (message.startsWith('error sending request for url')) {
		return true;
	}

	// Chrome: exact "Failed to fetch" or with hostname: "Failed to fetch (example.com)"
	if (message === 'Failed to fetch' || (message.startsWith('Failed to fetch (') && message.endsWith(')'))) {
		return true;
	}

	// Standard network error messages
	return errorMessages.has(message);
}

;// CONCATENATED MODULE: ./node_modules/p-retry/index.js


function validateRetries(retries) {
	if (typeof retries === 'number') {
		if (retries < 0) {
			throw new TypeError('Expected `retries` to be a non-negative number.');
		}

		if (Number.isNaN(retries)) {
			throw new TypeError('Expected `retries` to be a valid number or Infinity, got NaN.');
		}
	} else if (retries !== undefined) {
		throw new TypeError('Expected `retries` to be a number or Infinity.');
	}
}

function validateNumberOption(name, value, {min = 0, allowInfinity = false} = {}) {
	if (value === undefined) {
		return;
	}

	if (typeof value !== 'number' || Number.isNaN(value)) {
		throw new TypeError(`Expected \`${name}\` to be a number${allowInfinity ? ' or Infinity' : ''}.`);
	}

	if (!allowInfinity && !Number.isFinite(value)) {
		throw new TypeError(`Expected \`${name}\` to be a finite number.`);
	}

	if (value < min) {
		throw new TypeError(`Expected \`${name}\` to be \u2265 ${min}.`);
	}
}

class AbortError extends Error {
	constructor(message) {
		super();

		if (message instanceof Error) {
			this.originalError = message;
			({message} = message);
		} else {
			this.originalError = new Error(message);
			this.originalError.stack = this.stack;
		}

		this.name = 'AbortError';
		this.message = message;
	}
}

function calculateDelay(retriesConsumed, options) {
	const attempt = Math.max(1, retriesConsumed + 1);
	const random = options.randomize ? (Math.random() + 1) : 1;

	let timeout = Math.round(random * options.minTimeout * (options.factor ** (attempt - 1)));
	timeout = Math.min(timeout, options.maxTimeout);

	return timeout;
}

function calculateRemainingTime(start, max) {
	if (!Number.isFinite(max)) {
		return max;
	}

	return max - (performance.now() - start);
}

async function onAttemptFailure({error, attemptNumber, retriesConsumed, startTime, options}) {
	const normalizedError = error instanceof Error
		? error
		: new TypeError(`Non-error was thrown: "${error}". You should only throw errors.`);

	if (normalizedError instanceof AbortError) {
		throw normalizedError.originalError;
	}

	const retriesLeft = Number.isFinite(options.retries)
		? Math.max(0, options.retries - retriesConsumed)
		: options.retries;

	const maxRetryTime = options.maxRetryTime ?? Number.POSITIVE_INFINITY;

	const context = Object.freeze({
		error: normalizedError,
		attemptNumber,
		retriesLeft,
		retriesConsumed,
	});

	await options.onFailedAttempt(context);

	if (calculateRemainingTime(startTime, maxRetryTime) <= 0) {
		throw normalizedError;
	}

	const consumeRetry = await options.shouldConsumeRetry(context);

	const remainingTime = calculateRemainingTime(startTime, maxRetryTime);

	if (remainingTime <= 0 || retriesLeft <= 0) {
		throw normalizedError;
	}

	if (normalizedError instanceof TypeError && !isNetworkError(normalizedError)) {
		if (consumeRetry) {
			throw normalizedError;
		}

		options.signal?.throwIfAborted();
		return false;
	}

	if (!await options.shouldRetry(context)) {
		throw normalizedError;
	}

	if (!consumeRetry) {
		options.signal?.throwIfAborted();
		return false;
	}

	const delayTime = calculateDelay(retriesConsumed, options);
	const finalDelay = Math.min(delayTime, remainingTime);

	options.signal?.throwIfAborted();

	if (finalDelay > 0) {
		await new Promise((resolve, reject) => {
			const onAbort = () => {
				clearTimeout(timeoutToken);
				options.signal?.removeEventListener('abort', onAbort);
				reject(options.signal.reason);
			};

			const timeoutToken = setTimeout(() => {
				options.signal?.removeEventListener('abort', onAbort);
				resolve();
			}, finalDelay);

			if (options.unref) {
				timeoutToken.unref?.();
			}

			options.signal?.addEventListener('abort', onAbort, {once: true});
		});
	}

	options.signal?.throwIfAborted();

	return true;
}

async function pRetry(input, options = {}) {
	options = {...options};

	validateRetries(options.retries);

	if (Object.hasOwn(options, 'forever')) {
		throw new Error('The `forever` option is no longer supported. For many use-cases, you can set `retries: Infinity` instead.');
	}

	options.retries ??= 10;
	options.factor ??= 2;
	options.minTimeout ??= 1000;
	options.maxTimeout ??= Number.POSITIVE_INFINITY;
	options.maxRetryTime ??= Number.POSITIVE_INFINITY;
	options.randomize ??= false;
	options.onFailedAttempt ??= () => {};
	options.shouldRetry ??= () => true;
	options.shouldConsumeRetry ??= () => true;

	// Validate numeric options and normalize edge cases
	validateNumberOption('factor', options.factor, {min: 0, allowInfinity: false});
	validateNumberOption('minTimeout', options.minTimeout, {min: 0, allowInfinity: false});
	validateNumberOption('maxTimeout', options.maxTimeout, {min: 0, allowInfinity: true});
	validateNumberOption('maxRetryTime', options.maxRetryTime, {min: 0, allowInfinity: true});

	// Treat non-positive factor as 1 to avoid zero backoff or negative behavior
	if (!(options.factor > 0)) {
		options.factor = 1;
	}

	options.signal?.throwIfAborted();

	let attemptNumber = 0;
	let retriesConsumed = 0;
	const startTime = performance.now();

	while (Number.isFinite(options.retries) ? retriesConsumed <= options.retries : true) {
		attemptNumber++;

		try {
			options.signal?.throwIfAborted();

			const result = await input(attemptNumber);

			options.signal?.throwIfAborted();

			return result;
		} catch (error) {
			if (await onAttemptFailure({
				error,
				attemptNumber,
				retriesConsumed,
				startTime,
				options,
			})) {
				retriesConsumed++;
			}
		}
	}

	// Should not reach here, but in case it does, throw an error
	throw new Error('Retry attempts exhausted without throwing an error.');
}

function makeRetriable(function_, options) {
	return function (...arguments_) {
		return pRetry(() => function_.apply(this, arguments_), options);
	};
}


/***/ }),

/***/ 8816:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  YOg: () => (/* binding */ array),
  zMY: () => (/* binding */ schemas_boolean),
  k5n: () => (/* binding */ schemas_enum),
  Whr: () => (/* binding */ schemas_int),
  RZV: () => (/* binding */ lazy),
  euz: () => (/* binding */ literal),
  _H3: () => (/* binding */ looseObject),
  aig: () => (/* binding */ schemas_number),
  Ikc: () => (/* binding */ object),
  vkY: () => (/* binding */ preprocess),
  g1P: () => (/* binding */ record),
  YjP: () => (/* binding */ schemas_string),
  uEf: () => (/* binding */ stringbool),
  PVZ: () => (/* binding */ tuple),
  KCZ: () => (/* binding */ union)
});

// UNUSED EXPORTS: ZodAny, ZodArray, ZodBase64, ZodBase64URL, ZodBigInt, ZodBigIntFormat, ZodBoolean, ZodCIDRv4, ZodCIDRv6, ZodCUID, ZodCUID2, ZodCatch, ZodCodec, ZodCreditCard, ZodCustom, ZodCustomStringFormat, ZodDate, ZodDefault, ZodDiscriminatedUnion, ZodE164, ZodEmail, ZodEmoji, ZodEnum, ZodExactOptional, ZodFile, ZodFunction, ZodGUID, ZodIBAN, ZodIPv4, ZodIPv6, ZodISODate, ZodISODateTime, ZodISODuration, ZodISOTime, ZodInstanceOf, ZodIntersection, ZodJWT, ZodKSUID, ZodLazy, ZodLiteral, ZodMAC, ZodMap, ZodNaN, ZodNanoID, ZodNever, ZodNonOptional, ZodNull, ZodNullable, ZodNumber, ZodNumberFormat, ZodObject, ZodOptional, ZodPipe, ZodPrefault, ZodPreprocess, ZodPromise, ZodReadonly, ZodRecord, ZodSet, ZodString, ZodStringFormat, ZodSuccess, ZodSymbol, ZodTemplateLiteral, ZodTransform, ZodTuple, ZodType, ZodULID, ZodURL, ZodUUID, ZodUndefined, ZodUnion, ZodUnknown, ZodVoid, ZodXID, ZodXor, _ZodString, _default, _function, any, base64, base64url, bigint, catch, check, cidrv4, cidrv6, codec, creditCard, cuid, cuid2, currencyCode, custom, date, describe, discriminatedUnion, e164, email, emoji, exactOptional, file, float32, float64, function, guid, hash, hex, hostname, httpUrl, iban, instanceof, int32, int64, intersection, invertCodec, ipv4, ipv6, json, jwt, keyof, ksuid, looseRecord, mac, map, meta, nan, nanoid, nativeEnum, never, nonoptional, null, nullable, nullish, optional, partialRecord, pipe, prefault, promise, readonly, refine, set, strictObject, stringFormat, success, superRefine, symbol, templateLiteral, transform, uint32, uint64, ulid, undefined, unknown, url, uuid, uuidv4, uuidv6, uuidv7, void, xid, xor

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/util.js

// functions
function assertEqual(val) {
    return val;
}
function assertNotEqual(val) {
    return val;
}
function toZod() {
    return (schema) => schema;
}
function assertIs(_arg) { }
function assertNever(_x) {
    throw new Error("Unexpected value in exhaustive check");
}
function assert(_) { }
function getEnumValues(entries) {
    const numericValues = Object.values(entries).filter((v) => typeof v === "number");
    const values = Object.entries(entries)
        .filter(([k, _]) => numericValues.indexOf(+k) === -1)
        .map(([_, v]) => v);
    return values;
}
function joinValues(array, separator = "|") {
    return array.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
    if (typeof value === "bigint")
        return value.toString();
    return value;
}
// the accessor lives on a shared prototype: an own accessor makes every box a dictionary-mode object (~360 B and a slow load per read against ~100 B and an inlined getter here)
class Cached {
    constructor(getter) {
        this._getter = getter;
        this._value = undefined;
    }
    get value() {
        const getter = this._getter;
        if (getter !== undefined) {
            this._value = getter();
            this._getter = undefined;
        }
        return this._value;
    }
}
function cached(getter) {
    return new Cached(getter);
}
function nullish(input) {
    return input === null || input === undefined;
}
function cleanRegex(source) {
    const start = source.startsWith("^") ? 1 : 0;
    const end = source.endsWith("$") ? source.length - 1 : source.length;
    return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
    const ratio = val / step;
    const roundedRatio = Math.round(ratio);
    // `val` and `step` each round to a double before the division rounds again, so a true decimal multiple's quotient can sit up to 1.5 of these scaled epsilons from the integer. A 1x tolerance therefore rejected 2.03 as a multiple of 0.07; 4x covers the worst case with margin.
    const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
    if (Math.abs(ratio - roundedRatio) < tolerance)
        return 0;
    return ratio - roundedRatio;
}
const EVALUATING = /* @__PURE__*/ Symbol("evaluating");
function defineLazy(object, key, getter) {
    let value = undefined;
    Object.defineProperty(object, key, {
        get() {
            if (value === EVALUATING) {
                // Circular reference detected, return undefined to break the cycle
                return undefined;
            }
            if (value === undefined) {
                value = EVALUATING;
                value = getter();
            }
            return value;
        },
        set(v) {
            Object.defineProperty(object, key, {
                value: v,
                // configurable: true,
            });
            // object[key] = v;
        },
        configurable: true,
    });
}
function objectClone(obj) {
    return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function util_assignProp(target, prop, value) {
    Object.defineProperty(target, prop, {
        value,
        writable: true,
        enumerable: true,
        configurable: true,
    });
}
/**
 * Whichever object a def's `shape` currently answers from: the one the caller passed until the first read, the frozen copy after it.
 *
 * Its keys and descriptors read without invoking anything, which is what lets a discriminated union check its discriminator, and the cycle walk read a shape, without resolving a getter that references the schema being constructed. A def that answers `shape` from an accessor of its own has none.
 */
function rawShape(def) {
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    return desc?.get ? desc.get.raw : desc?.value;
}
// where a builder reads its source's keys and descriptors, resolving only a shape a def answers for itself. A shape resolves by object spread, so only its enumerable keys are ever part of it.
function sourceShape(schema) {
    return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
// a key whose value is not settled yet, self-caching so every read after the first gets the same one
function deferProp(target, key, getter) {
    Object.defineProperty(target, key, {
        get() {
            const value = getter();
            util_assignProp(this, key, value);
            return value;
        },
        enumerable: true,
        configurable: true,
    });
}
// Writes a settled key. A plain assignment is much cheaper than `defineProperty` and produces the same descriptor, but it runs whatever setter already answers to the key — an accessor this shape deferred, or an inherited one, which `__proto__` has on every object and prototype pollution can add for any name.
function putProp(target, key, value) {
    if (key in target)
        util_assignProp(target, key, value);
    else
        target[key] = value;
}
/**
 * Copies `keys` of `source`'s shape onto `target`, each value passed through `wrap`.
 *
 * A key the source has resolved is copied through now, so the derived shape states it outright and nothing has to resolve it to learn what it holds. A key the source still defers stays deferred, and reads back through the source's own `shape`, so it resolves once and both shapes get that one schema.
 */
function mirrorShape(target, source, keys, wrap) {
    const raw = sourceShape(source);
    for (const key of keys) {
        const desc = Object.getOwnPropertyDescriptor(raw, key);
        if (!desc.enumerable)
            continue;
        if (desc.get) {
            deferProp(target, key, () => {
                const value = source._zod.def.shape[key];
                return wrap ? wrap(value, key) : value;
            });
        }
        else
            putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
    }
}
// same, for a plain shape a caller passed rather than a schema's
function mirrorProps(target, source) {
    for (const key of Reflect.ownKeys(source)) {
        const desc = Object.getOwnPropertyDescriptor(source, key);
        if (!desc.enumerable)
            continue;
        if (desc.get)
            deferProp(target, key, () => source[key]);
        else
            putProp(target, key, desc.value);
    }
}
function mergeDefs(...defs) {
    const mergedDescriptors = {};
    for (const def of defs) {
        const descriptors = Object.getOwnPropertyDescriptors(def);
        Object.assign(mergedDescriptors, descriptors);
    }
    return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
    return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path) {
    if (!path)
        return obj;
    return path.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
    const keys = Object.keys(promisesObj);
    const promises = keys.map((key) => promisesObj[key]);
    return Promise.all(promises).then((results) => {
        const resolvedObj = {};
        for (let i = 0; i < keys.length; i++) {
            resolvedObj[keys[i]] = results[i];
        }
        return resolvedObj;
    });
}
function randomString(length = 10) {
    const chars = "abcdefghijklmnopqrstuvwxyz";
    let str = "";
    for (let i = 0; i < length; i++) {
        str += chars[Math.floor(Math.random() * chars.length)];
    }
    return str;
}
function esc(str) {
    return JSON.stringify(str);
}
function slugify(input) {
    return input
        .toLowerCase()
        .trim()
        .replace(/[^\w\s-]/g, "")
        .replace(/[\s_-]+/g, "-")
        .replace(/^-+|-+$/g, "");
}
const captureStackTrace = ("captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => { });
function util_isObject(data) {
    return typeof data === "object" && data !== null && !Array.isArray(data);
}
const util_allowsEval = /* @__PURE__*/ cached(() => {
    // Skip the probe under `jitless`: strict CSPs report the caught `new Function` as a `securitypolicyviolation` even though the throw is swallowed.
    if (globalConfig.jitless) {
        return false;
    }
    // @ts-ignore
    if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
        return false;
    }
    try {
        const F = Function;
        new F("");
        return true;
    }
    catch (_) {
        return false;
    }
});
function isPlainObject(o) {
    if (util_isObject(o) === false)
        return false;
    // modified constructor
    const ctor = o.constructor;
    if (ctor === undefined)
        return true;
    if (typeof ctor !== "function")
        return true;
    // modified prototype
    const prot = ctor.prototype;
    if (util_isObject(prot) === false)
        return false;
    // ctor doesn't have static `isPrototypeOf`
    if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
        return false;
    }
    return true;
}
function shallowClone(o) {
    if (isPlainObject(o))
        return { ...o };
    if (Array.isArray(o))
        return [...o];
    if (o instanceof Map)
        return new Map(o);
    if (o instanceof Set)
        return new Set(o);
    return o;
}
function numKeys(data) {
    let keyCount = 0;
    for (const key in data) {
        if (Object.prototype.hasOwnProperty.call(data, key)) {
            keyCount++;
        }
    }
    return keyCount;
}
const getParsedType = (data) => {
    const t = typeof data;
    switch (t) {
        case "undefined":
            return "undefined";
        case "string":
            return "string";
        case "number":
            return Number.isNaN(data) ? "nan" : "number";
        case "boolean":
            return "boolean";
        case "function":
            return "function";
        case "bigint":
            return "bigint";
        case "symbol":
            return "symbol";
        case "object":
            if (Array.isArray(data)) {
                return "array";
            }
            if (data === null) {
                return "null";
            }
            if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
                return "promise";
            }
            if (typeof Map !== "undefined" && data instanceof Map) {
                return "map";
            }
            if (typeof Set !== "undefined" && data instanceof Set) {
                return "set";
            }
            if (typeof Date !== "undefined" && data instanceof Date) {
                return "date";
            }
            // @ts-ignore
            if (typeof File !== "undefined" && data instanceof File) {
                return "file";
            }
            return "object";
        default:
            throw new Error(`Unknown data type: ${t}`);
    }
};
const propertyKeyTypes = /* @__PURE__*/ new Set(["string", "number", "symbol"]);
const primitiveTypes = /* @__PURE__*/ new Set([
    "string",
    "number",
    "bigint",
    "boolean",
    "symbol",
    "undefined",
]);
function escapeRegex(str) {
    return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
// zod-specific utils
function clone(inst, def, params) {
    const cl = new inst._zod.constr(def ?? inst._zod.def);
    if (!def || params?.parent)
        cl._zod.parent = inst;
    return cl;
}
function normalizeParams(_params) {
    const params = _params;
    if (!params)
        return {};
    if (typeof params === "string")
        return { error: () => params };
    if (params?.message !== undefined) {
        if (params?.error !== undefined)
            throw new Error("Cannot specify both `message` and `error` params");
        params.error = params.message;
    }
    delete params.message;
    if (typeof params.error === "string")
        return { ...params, error: () => params.error };
    return params;
}
function createTransparentProxy(getter) {
    let target;
    return new Proxy({}, {
        get(_, prop, receiver) {
            target ?? (target = getter());
            return Reflect.get(target, prop, receiver);
        },
        set(_, prop, value, receiver) {
            target ?? (target = getter());
            return Reflect.set(target, prop, value, receiver);
        },
        has(_, prop) {
            target ?? (target = getter());
            return Reflect.has(target, prop);
        },
        deleteProperty(_, prop) {
            target ?? (target = getter());
            return Reflect.deleteProperty(target, prop);
        },
        ownKeys(_) {
            target ?? (target = getter());
            return Reflect.ownKeys(target);
        },
        getOwnPropertyDescriptor(_, prop) {
            target ?? (target = getter());
            return Reflect.getOwnPropertyDescriptor(target, prop);
        },
        defineProperty(_, prop, descriptor) {
            target ?? (target = getter());
            return Reflect.defineProperty(target, prop, descriptor);
        },
    });
}
function stringifyPrimitive(value) {
    if (typeof value === "bigint")
        return value.toString() + "n";
    if (typeof value === "string")
        return `"${value}"`;
    return `${value}`;
}
function optionalKeys(shape) {
    return Object.keys(shape).filter((k) => {
        return shape[k]._zod.optin !== undefined && shape[k]._zod.optout === "optional";
    });
}
// Wrapped in a `@__PURE__` IIFE: esbuild never tree-shakes a top-level initializer that contains a member access on `Number`, so the bare object literal survived into every bundle.
const NUMBER_FORMAT_RANGES = /*@__PURE__*/ (() => ({
    safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    int32: [-2147483648, 2147483647],
    uint32: [0, 4294967295],
    float32: [-3.4028234663852886e38, 3.4028234663852886e38],
    float64: [-Number.MAX_VALUE, Number.MAX_VALUE],
}))();
const BIGINT_FORMAT_RANGES = {
    int64: [/* @__PURE__*/ BigInt("-9223372036854775808"), /* @__PURE__*/ BigInt("9223372036854775807")],
    uint64: [/* @__PURE__*/ BigInt(0), /* @__PURE__*/ BigInt("18446744073709551615")],
};
function pick(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".pick() cannot be used on object schemas containing refinements");
    }
    const newShape = {};
    mirrorShape(newShape, schema, maskedKeys(schema, mask));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
// the mask keys that select something, checked against the source's shape without resolving it
function maskedKeys(schema, mask) {
    const raw = sourceShape(schema);
    const keys = [];
    // `for...in` skips symbols, so a symbol in the mask would select nothing
    for (const key of Reflect.ownKeys(mask)) {
        if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
            throw new Error(`Unrecognized key: "${String(key)}"`);
        }
        if (mask[key])
            keys.push(key);
    }
    return keys;
}
function omit(schema, mask) {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(".omit() cannot be used on object schemas containing refinements");
    }
    const omitted = new Set(maskedKeys(schema, mask));
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
    return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to extend: expected a plain object");
    }
    const checks = schema._zod.def.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        // Only throw if new shape overlaps with existing shape. Use getOwnPropertyDescriptor to check key existence without accessing values
        const existingShape = sourceShape(schema);
        for (const key of Reflect.ownKeys(shape)) {
            if (Object.getOwnPropertyDescriptor(existingShape, key) !== undefined) {
                throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
            }
        }
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
// the source's keys, then the caller's overlaid on top
function extended(schema, shape) {
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
    mirrorProps(newShape, shape);
    return newShape;
}
function safeExtend(schema, shape) {
    if (!isPlainObject(shape)) {
        throw new Error("Invalid input to safeExtend: expected a plain object");
    }
    return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
    if (!b?._zod?.def) {
        throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
    }
    if (a._zod.def.checks?.length) {
        throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
    }
    const newShape = {};
    mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
    mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
    const def = mergeDefs(a._zod.def, {
        shape: newShape,
        get catchall() {
            return b._zod.def.catchall;
        },
        checks: b._zod.def.checks ?? [],
    });
    return clone(a, def);
}
function partial(Class, schema, mask, name = "partial") {
    const currDef = schema._zod.def;
    const checks = currDef.checks;
    const hasChecks = checks && checks.length > 0;
    if (hasChecks) {
        throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
    }
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class &&
        ((value, key) => (selected && !selected.has(key) ? value : new Class({ type: "optional", innerType: value }))));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class, schema, mask) {
    const selected = mask ? new Set(maskedKeys(schema, mask)) : undefined;
    const newShape = {};
    mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => 
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class({ type: "nonoptional", innerType: value }));
    return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
// invalid_type | too_big | too_small | invalid_format | not_multiple_of | unrecognized_keys | invalid_union | invalid_key | invalid_element | invalid_value | custom
function aborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue !== true) {
            return true;
        }
    }
    return false;
}
// Checks for explicit abort (continue === false), as opposed to implicit abort (continue === undefined). Used to respect `abort: true` in .refine() even for checks that have a `when` function.
function explicitlyAborted(x, startIndex = 0) {
    if (x.aborted === true)
        return true;
    for (let i = startIndex; i < x.issues.length; i++) {
        if (x.issues[i]?.continue === false) {
            return true;
        }
    }
    return false;
}
function prefixIssues(path, issues) {
    return issues.map((iss) => {
        var _a;
        (_a = iss).path ?? (_a.path = []);
        iss.path.unshift(path);
        return iss;
    });
}
function unwrapMessage(message) {
    return typeof message === "string" ? message : message?.message;
}
/* A check holds no link back to the schema it is attached to — the same check instance is shared by every clone of that schema — so the owner is stamped onto the issues a check just raised, at the only point where both are in scope. Runs on the failure path only; `start` is the issue count from before the check ran. */
/** The leading size checks of `defChecks` that set an upper bound, each paired with it. */
function sizeCaps(defChecks) {
    const caps = [];
    for (const ch of defChecks ?? []) {
        const d = ch._zod.def;
        // a later check may rewrite the value
        if (!/_(length|size)$|_equals$/.test(d.check))
            break;
        const max = d.maximum ?? d.length ?? d.size;
        if (max >= 0)
            caps.push([max, ch]);
    }
    return caps;
}
function attachSchema(issues, start, inst) {
    var _a;
    for (let i = start; i < issues.length; i++) {
        (_a = issues[i]).schema ?? (_a.schema = inst);
    }
}
function finalizeIssue(iss, ctx, config) {
    var _a;
    // A schema that raised an issue itself owns it outright, and outranks any stamp an enclosing check left in `attachSchema`. String formats and z.custom() are schema and check at once, so when they act as a check they defer to that stamp instead.
    const traits = iss.inst?._zod?.traits;
    if (traits?.has("$ZodType")) {
        if (traits.has("$ZodCheck"))
            (_a = iss).schema ?? (_a.schema = iss.inst);
        else
            iss.schema = iss.inst;
    }
    // Decreasing specificity, first map to return a message wins. `inst` is whatever raised the issue, so a check's own map outranks the owning schema's.
    const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : undefined;
    const message = iss.message
        ? iss.message
        : (unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ??
            unwrapMessage(schemaError?.(iss)) ??
            unwrapMessage(ctx?.error?.(iss)) ??
            unwrapMessage(config.customError?.(iss)) ??
            unwrapMessage(config.localeError?.(iss)) ??
            "Invalid input");
    // an explicit own-key copy beats object rest with excluded keys, which v8 routes through a generic runtime call; Object.keys rather than for-in so an issue pushed with a prototype does not leak inherited keys, and an own __proto__ key is dropped rather than assigned through the setter
    const full = {};
    for (const k of Object.keys(iss)) {
        if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
            continue;
        full[k] = iss[k];
    }
    full.path ?? (full.path = []);
    full.message = message;
    if (ctx?.reportInput) {
        full.input = iss.input;
    }
    return full;
}
function getSizableOrigin(input) {
    if (input instanceof Set)
        return "set";
    if (input instanceof Map)
        return "map";
    // @ts-ignore
    if (input instanceof File)
        return "file";
    return "unknown";
}
const highSurrogate = /[\uD800-\uDBFF]/;
// Code points in `str`: a surrogate pair counts once, a lone surrogate as itself. Hand-rolled because the string iterator allocates and runs ~250x slower on this path; the regex probe exits ~50x quicker for a string with no astral characters.
function codePointLength(str) {
    const units = str.length;
    if (!highSurrogate.test(str))
        return units;
    let count = units;
    for (let i = 0; i < units - 1; i++) {
        if ((str.charCodeAt(i) & 0xfc00) === 0xd800 && (str.charCodeAt(i + 1) & 0xfc00) === 0xdc00) {
            count--;
            i++;
        }
    }
    return count;
}
function getLengthableOrigin(input) {
    if (Array.isArray(input))
        return "array";
    if (typeof input === "string")
        return "string";
    return "unknown";
}
function parsedType(data) {
    const t = typeof data;
    switch (t) {
        case "number": {
            return Number.isNaN(data) ? "nan" : "number";
        }
        case "object": {
            if (data === null) {
                return "null";
            }
            if (Array.isArray(data)) {
                return "array";
            }
            const obj = data;
            if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
                return obj.constructor.name;
            }
        }
    }
    return t;
}
function util_issue(...args) {
    const [iss, input, inst] = args;
    if (typeof iss === "string") {
        return {
            message: iss,
            code: "custom",
            input,
            inst,
        };
    }
    return { ...iss };
}
function cleanEnum(obj) {
    return Object.entries(obj)
        .filter(([k, _]) => {
        // return true if NaN, meaning it's not a number, thus a string key
        return Number.isNaN(Number.parseInt(k, 10));
    })
        .map((el) => el[1]);
}
// Codec utility functions
function base64ToUint8Array(base64) {
    const binaryString = atob(base64);
    const bytes = new Uint8Array(binaryString.length);
    for (let i = 0; i < binaryString.length; i++) {
        bytes[i] = binaryString.charCodeAt(i);
    }
    return bytes;
}
function uint8ArrayToBase64(bytes) {
    let binaryString = "";
    for (let i = 0; i < bytes.length; i++) {
        binaryString += String.fromCharCode(bytes[i]);
    }
    return btoa(binaryString);
}
function base64urlToUint8Array(base64url) {
    const base64 = base64url.replace(/-/g, "+").replace(/_/g, "/");
    const padding = "=".repeat((4 - (base64.length % 4)) % 4);
    return base64ToUint8Array(base64 + padding);
}
function uint8ArrayToBase64url(bytes) {
    return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
    const cleanHex = hex.replace(/^0x/, "");
    if (cleanHex.length % 2 !== 0) {
        throw new Error("Invalid hex string length");
    }
    const bytes = new Uint8Array(cleanHex.length / 2);
    for (let i = 0; i < cleanHex.length; i += 2) {
        bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
    }
    return bytes;
}
function uint8ArrayToHex(bytes) {
    return Array.from(bytes)
        .map((b) => b.toString(16).padStart(2, "0"))
        .join("");
}
// instanceof
class Class {
    constructor(..._args) { }
}
//////////    PROTOTYPE INSTALLERS     //////////
//
// Members live on the prototype and materialize per instance on first read, which keeps own-property count under the step where V8 stops using inline slots. Changing anything here means re-measuring runtime, memory and bundle size together — see "The three axes" in AGENTS.md.
/**
 * Installs a trait's members on its prototype. Each value builds that member for the instance on first read; the built value shadows the accessor as an own property, so a detached `const { parse } = schema` keeps working.
 *
 * Call this from a `proto` initializer, which runs once per prototype — never per instance.
 */
function members(proto, table) {
    for (const key in table) {
        const desc = Object.getOwnPropertyDescriptor(table, key);
        // a getter installs as written, so it stays live: `description` reads through to the registry on every access. not enumerable: an object literal's is, and a prototype member never was
        if (desc.get)
            Object.defineProperty(proto, key, { ...desc, enumerable: false });
        // a method materializes bound on first read, which is what keeps a detached member working: `const opt = schema.optional; opt()`
        else
            defineBound(proto, key, desc.value);
    }
}
/** Shadows a prototype member with an own value, so a getter that builds from the instance runs once. */
function own(inst, key, value, enumerable = true) {
    Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
    return value;
}
/** Like {@link own}, for a member that was never an own data property and has to stay out of `Object.keys`. */
function hide(inst, key, value) {
    return own(inst, key, value, false);
}
/** Adds members a table derives from the instance: each builds on first read and shadows as own data, and assignment shadows the same way, as when these were own properties. */
function derived(computes, table) {
    for (const key in computes) {
        const compute = computes[key];
        // an object literal's accessor is configurable and enumerable, and `members` copies the descriptor as written
        Object.defineProperty(table, key, {
            configurable: true,
            enumerable: true,
            get() {
                return own(this, key, compute(this));
            },
            set(value) {
                own(this, key, value);
            },
        });
    }
    return table;
}
function defineBound(proto, key, fn) {
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // vitest's spyOn calls a prototype getter bare to find the function it wraps, so a nullish receiver answers the raw method
            return this == null ? fn : own(this, key, fn.bind(this));
        },
        set(value) {
            own(this, key, value);
        },
    });
}
/** Returns the prototype to install on, or `undefined` if this group is already installed on it. */
function claim(inst, sentinel) {
    const proto = Object.getPrototypeOf(inst);
    // Runs on every construction, so `in` rather than the costlier `hasOwnProperty.call`. Sentinels are keys the group itself defines.
    return sentinel in proto ? undefined : proto;
}
// The internals whose init chain is installing. A second call for the same one is a derived constructor overriding its base, so it must not construct another schema in between or the override is dropped.
let installing;
// Set while a getter is running, so a value that resolved through a recursion break is not memoized. One shared descriptor shadows the key for the duration, which costs no per-key allocation.
let broke = false;
const breaker = {
    configurable: true,
    get() {
        broke = true;
        return undefined;
    },
};
/**
 * Installs a lazily-derived internal on the `_zod` prototype of `inst`'s
 * constructor, computed from the internals object itself and cached there on
 * first read. One accessor per constructor rather than one per instance.
 */
function defineLazyInternal(inst, key, compute) {
    const proto = Object.getPrototypeOf(inst._zod);
    if (key in proto && installing !== inst._zod) {
        // A repeat construction: everything is installed already. Cleared here so the reference is not held past the first construction of every type.
        installing = undefined;
        return;
    }
    installing = inst._zod;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing so a re-entrant read from a recursive schema resolves to undefined instead of running the getter again.
            Object.defineProperty(this, key, breaker);
            const outer = broke;
            broke = false;
            try {
                const value = compute(this);
                // A result that resolved through a recursion break is recomputed once the graph is complete; everything else memoizes, undefined included.
                if (broke)
                    delete this[key];
                else
                    Object.defineProperty(this, key, { configurable: true, writable: true, value });
                broke = broke || outer;
                return value;
            }
            catch (err) {
                // A compute that threw memoizes nothing, so a later read runs it again and fails the same way. The shadow goes with it, since leaving it installed would answer undefined for every later read.
                delete this[key];
                broke = broke || outer;
                throw err;
            }
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, value });
        },
    });
}
/**
 * Installs `key` on `inst`'s prototype, computed by `make` on first read and cached there as an own
 * data property. One accessor per constructor rather than one per instance, because an own accessor
 * puts every instance after the first into v8 dictionary mode. The key doubles as the sentinel.
 */
function installLazyProp(inst, key, make, enumerable) {
    const proto = claim(inst, key);
    if (!proto)
        return;
    Object.defineProperty(proto, key, {
        configurable: true,
        get() {
            // Shadowed before computing, so a re-entrant read from a self-referential shape resolves to undefined instead of running the getter again. A data property rather than an accessor: an own accessor is the dictionary-mode transition this exists to avoid.
            const desc = { configurable: true, writable: true, enumerable, value: undefined };
            Object.defineProperty(this, key, desc);
            // a compute that throws leaves the shadow behind, so later reads answer undefined instead of re-throwing; `defineLazy` did the same, and `defineLazyInternal`'s delete-on-catch would cost bytes in every bundle for a case only a throwing user getter reaches
            desc.value = make(this);
            Object.defineProperty(this, key, desc);
            return desc.value;
        },
        set(value) {
            Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
        },
    });
}
/** Marks the thunk `_catch` synthesises for a constant catch value. `Function.length` cannot tell that thunk from a user callback — rest and defaulted parameters both report arity 0 — and a user callback reads `ctx.error`, whose issues only finalize correctly against the caller's per-parse error map. Provenance can say what arity cannot. A plain string key rather than `Symbol.for`, whose call at module scope no bundler can prove pure — the same shape that anchored `urlCanParse` into every build. */
const CONSTANT_CATCH = "~constantCatch";
/** Wraps a constant catch value in a thunk tagged with {@link CONSTANT_CATCH}. */
function constantCatch(value) {
    const fn = () => value;
    fn[CONSTANT_CATCH] = true;
    return fn;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/core.js
var _a;

/** A special constant with type `never` */
const NEVER = /*@__PURE__*/ Object.freeze({
    status: "aborted",
});
/* Shared descriptor for installing `_zod`; defineProperty reads it
 * synchronously, so reusing one object avoids a per-instance allocation. */
const _zodDesc = { value: undefined, enumerable: false };
// null where suppressing the capture would be unrecoverable: `parse()` puts the frames back with `captureStackTrace`, so without it the throw would lose its stack. also latched to null once `stackTraceLimit` proves unassignable, which a realm can do at any point by hardening Error
let _E = "captureStackTrace" in Error ? Error : null;
// v8 captures a stack trace inside the Error constructor, which dominates a failed parse; costs only the frames, and parse() restores those. the constructor must RUN: Object.create is cheaper and passes instanceof, but Error.isError and util.types.isNativeError check an internal slot
function newError(Definition) {
    const E = _E;
    if (E) {
        const saved = E.stackTraceLimit;
        if (typeof saved === "number") {
            try {
                E.stackTraceLimit = 0;
            }
            catch {
                _E = null;
                return new Definition();
            }
            try {
                return new Definition();
            }
            finally {
                E.stackTraceLimit = saved;
            }
        }
    }
    return new Definition();
}
function $constructor(name, initializer, 
/** This trait's members, installed once on every prototype that composes it. They cannot be declared in the initializer above: that runs per instance, and the prototype is shared. */
proto, params) {
    // Prototype for this constructor's `_zod` internals. Lazily-derived fields (`values`, `pattern`, `optin`, …) install here once rather than as an accessor on every instance.
    const zodProto = {};
    // Assigning the fields in the constructor body is what gives instances in-object slots; building the object literally and reparenting it costs a second allocation and a generic property copy.
    function Internals(def) {
        this.def = def;
        this.constr = _;
        this.traits = new Set();
    }
    Internals.prototype = zodProto;
    const protoMembers = proto;
    // One trait's members land on every prototype whose chain composes it, so the answer is per prototype rather than per trait.
    const initialized = protoMembers && new WeakSet();
    function init(inst, def) {
        if (!inst._zod) {
            _zodDesc.value = new Internals(def);
            try {
                Object.defineProperty(inst, "_zod", _zodDesc);
            }
            finally {
                // Cleared even on throw, so the shared descriptor never leaks one instance's internals into the next.
                _zodDesc.value = undefined;
            }
        }
        else if (inst._zod.traits.has(name)) {
            return;
        }
        inst._zod.traits.add(name);
        initializer(inst, def);
        if (initialized) {
            // `super(def)` from a user subclass gives `this` a prototype the subclass owns, and installing there would overwrite whatever the subclass declared. `constr` built the instance, so its prototype is the one below the subclass's that should carry the members. A receiver whose chain never reaches that prototype installs on its own, which for a plain object handed straight to `init` means `Object.prototype` — unchanged from before.
            const own = Object.getPrototypeOf(inst);
            const ctorProto = inst._zod.constr.prototype;
            let up = own;
            while (up && up !== ctorProto)
                up = Object.getPrototypeOf(up);
            const target = up ?? own;
            if (!initialized.has(target)) {
                initialized.add(target);
                members(target, protoMembers);
            }
        }
        // support prototype modifications; for-in avoids the array allocation of Object.keys on the (usually empty) prototype
        const proto = _.prototype;
        for (const k in proto) {
            if (!Object.prototype.hasOwnProperty.call(proto, k))
                continue;
            if (!(k in inst)) {
                inst[k] = proto[k].bind(inst);
            }
        }
    }
    // doesn't work if Parent has a constructor with arguments
    const Parent = params?.Parent ?? Object;
    class Definition extends Parent {
    }
    Object.defineProperty(Definition, "name", { value: name });
    function _(def) {
        const inst = params?.Parent ? newError(Definition) : this;
        init(inst, def);
        const deferred = inst._zod.deferred;
        if (deferred) {
            for (const fn of deferred) {
                fn();
            }
            // Released: initializers run once, and the list would otherwise be retained for the schema's lifetime.
            inst._zod.deferred = undefined;
        }
        // Global post-processor hook. Internal: installed by `import "zod/compile"` to enable AOT compilation for every constructed schema. Runs last, once the instance is fully built, because it hands the instance to compile(). The post-processor is expected to be reentrancy-guarded by its own implementation.
        const pp = globalThis.__zod_globalConfig?.postProcessor;
        if (pp)
            pp(inst);
        return inst;
    }
    Object.defineProperty(_, "init", { value: init });
    Object.defineProperty(_, Symbol.hasInstance, {
        value: (inst) => {
            if (params?.Parent && inst instanceof params.Parent)
                return true;
            return inst?._zod?.traits?.has(name);
        },
    });
    Object.defineProperty(_, "name", { value: name });
    return _;
}
//////////////////////////////   UTILITIES   ///////////////////////////////////////
const $brand = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("zod_brand")));
class $ZodAsyncError extends Error {
    constructor() {
        super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
    }
}
class $ZodEncodeError extends Error {
    constructor(name) {
        super(`Encountered unidirectional transform during encode: ${name}`);
        this.name = "ZodEncodeError";
    }
}
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
const globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
    if (newConfig)
        Object.assign(globalConfig, newConfig);
    return globalConfig;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/memoizer.js

class $ZodCyclicError extends Error {
    constructor() {
        super(`Cannot parse a reference cycle that closes through a transform`);
        this.name = "ZodCyclicError";
    }
}
/** Keyed off the context object every schema in one parse call already shares. */
const STATE = "~memo";
const NO_ISSUES = [];
// a value a cycle can close through
function isRef(value) {
    return value !== null && typeof value === "object";
}
// Receivers prefix paths in place, so the cache and every hand-out need their own copies.
function cloneIssues(issues) {
    return issues.map((iss) => (iss.path ? { ...iss, path: iss.path.slice() } : { ...iss }));
}
const recursive = /*@__PURE__*/ new WeakMap();
/** What the walk established, in order of certainty: ordered so the strongest answer among children wins. */
const NONE = 0;
const ASSUMED = 1;
const PROVEN = 2;
/** Whether this schema's subtree contains a cycle, so one parse can re-enter it. */
function isRecursive(inst, stack, resolve) {
    const cached = recursive.get(inst);
    if (cached !== undefined)
        return cached ? PROVEN : NONE;
    // Relative to the walk in progress, so not cached.
    if (stack.has(inst))
        return PROVEN;
    stack.add(inst);
    let result = NONE;
    const check = (child) => {
        if (result !== PROVEN && child?._zod) {
            const answer = isRecursive(child, stack, resolve);
            if (answer > result)
                result = answer;
        }
    };
    // `Reflect.ownKeys` rather than `Object.keys`, so a cycle through a declared symbol key is still seen
    const shape = (sh, spread) => {
        let answer = NONE;
        for (const key of Reflect.ownKeys(sh)) {
            const desc = Object.getOwnPropertyDescriptor(sh, key);
            // an object resolves its shape by spread, so a key it does not enumerate is never parsed; `z.properties` reads every own key and so keeps them all
            if (spread && !desc.enumerable)
                continue;
            // resolving runs user code, and a factory mints a fresh subtree per read, so an edge the walk can't follow counts as a cycle
            const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
            if (child > answer)
                answer = child;
        }
        return answer;
    };
    const merge = (answer) => {
        if (answer > result)
            result = answer;
    };
    const def = inst._zod.def;
    const kind = def.type;
    switch (kind) {
        case "object": {
            const raw = rawShape(def);
            // a def with no raw shape answers `shape` from an accessor of its own, and running that can mint a whole fresh subtree
            merge(raw ? shape(raw, true) : ASSUMED);
            check(def.catchall);
            break;
        }
        case "array":
            check(def.element);
            break;
        case "tuple":
            for (const el of def.items)
                check(el);
            check(def.rest);
            break;
        case "record":
        case "map":
            check(def.keyType);
            check(def.valueType);
            break;
        case "set":
            check(def.valueType);
            break;
        case "union":
            for (const el of def.options)
                check(el);
            break;
        case "intersection":
            check(def.left);
            check(def.right);
            break;
        case "optional":
        case "nullable":
        case "default":
        case "prefault":
        case "catch":
        case "readonly":
        case "nonoptional":
        case "promise":
        case "success":
            check(def.innerType);
            break;
        case "pipe":
            check(def.in);
            check(def.out);
            break;
        case "function":
            check(def.input);
            check(def.output);
            break;
        // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
        case "lazy": {
            const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : undefined);
            // walked with resolution off: one hop sees past the deferral, and a lazy that yields only another unresolved lazy is generative, so it stops there
            merge(inner ? isRecursive(inner, stack, false) : ASSUMED);
            break;
        }
        // a leaf by choice: `parts` are regex fragments, not data positions
        case "template_literal":
        // leaves
        case "string":
        case "number":
        case "int":
        case "boolean":
        case "bigint":
        case "symbol":
        case "undefined":
        case "null":
        case "void":
        case "never":
        case "any":
        case "unknown":
        case "date":
        case "nan":
        case "enum":
        case "literal":
        case "file":
        case "transform":
        case "custom":
            break;
        default: {
            // a new built-in kind becomes a compile error here
            kind;
            // a user-defined kind can still hold children, and only its author knows where, so fall back to scanning the def — skipping accessors, since reading one can run user code
            for (const key in def) {
                const desc = Object.getOwnPropertyDescriptor(def, key);
                if (!desc || desc.get)
                    continue;
                const value = desc.value;
                if (!value || typeof value !== "object")
                    continue;
                if (value._zod)
                    check(value);
                else if (Array.isArray(value))
                    for (const el of value)
                        check(el);
            }
        }
    }
    stack.delete(inst);
    return settle(inst, result);
}
/** An assumed answer must not outlive the resolution that settles it, so only a certain one is cached. */
function settle(inst, answer) {
    if (answer !== ASSUMED)
        recursive.set(inst, answer === PROVEN);
    return answer;
}
/**
 * Whether one parse can re-enter this schema, i.e. its subtree contains a cycle.
 * Exported for `z.compile`, which refuses to compile such a schema: cycle
 * breaking is driven from here off state keyed on the parse context, and a
 * generated fast path has no context to key on.
 */
function isRecursiveSchema(inst) {
    // z.compile never parses, so nothing would ever resolve a lazy for it; it runs once and already treats a throw here as recursive
    return isRecursive(inst, new Set(), true) !== NONE;
}
function bucketFor(state, inst) {
    let bucket = state.buckets.get(inst);
    if (!bucket) {
        bucket = new WeakMap();
        state.buckets.set(inst, bucket);
    }
    return bucket;
}
// Set immediately before delegating to core and cleared immediately after, so `alloc` registers only for a visit this module is driving.
let handoff;
// Allocated but unfinished entries. `alloc` and the matching pop both happen in the synchronous part of a parse, so they nest even when children are async, and one stack serves every schema.
const memoizer_open = [];
const memo = {
    alloc(_inst, payload, empty) {
        const bucket = handoff;
        if (!bucket)
            return empty;
        handoff = undefined;
        const entry = { value: empty, issues: null };
        bucket.set(payload.value, entry);
        memoizer_open.push(entry);
        return empty;
    },
    guard(inst) {
        var _a;
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred.push(() => {
            const base = inst._zod.parse;
            const wrapped = (payload, ctx) => {
                // The value is a placeholder a back-edge is still waiting on, so the cycle closes through this transform. Its output can't exist in time to bind.
                if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
                    throw new $ZodCyclicError();
                return base(payload, ctx);
            };
            inst._zod.parse = wrapped;
            if (inst._zod.run === base)
                inst._zod.run = wrapped;
        });
    },
    attach(inst) {
        var _a;
        let isRecursiveInst;
        let rechecked = false;
        // a recursive schema is re-entered many times per parse and its bucket never changes
        let lastCtx;
        let lastBucket;
        // Wraps `parse` in a deferred so it sees the container's final parse. Core's own deferred copies `parse` into `run` when there are no checks, and it ran first, so `run` is patched to match; with checks, `run` reads `parse` dynamically.
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred.push(() => {
            const base = inst._zod.parse;
            const wrapped = (payload, ctx) => {
                if (isRecursiveInst === undefined) {
                    const walked = isRecursive(inst, new Set(), false);
                    if (walked === NONE) {
                        // Nothing here can ever fire, so take it back out.
                        inst._zod.parse = base;
                        if (inst._zod.run === wrapped)
                            inst._zod.run = base;
                        return base(payload, ctx);
                    }
                    // this parse resolves the deferred edges on its own path, so ask once more before latching
                    if (walked === PROVEN || rechecked)
                        isRecursiveInst = true;
                    else
                        rechecked = true;
                }
                const input = payload.value;
                if (!isRef(input))
                    return base(payload, ctx);
                let state = ctx[STATE];
                if (!state) {
                    state = { buckets: new WeakMap(), backEdges: undefined };
                    ctx[STATE] = state;
                }
                let bucket;
                if (lastCtx === ctx) {
                    bucket = lastBucket;
                }
                else {
                    bucket = bucketFor(state, inst);
                    lastCtx = ctx;
                    lastBucket = bucket;
                }
                const hit = bucket.get(input);
                if (hit) {
                    payload.value = hit.value;
                    if (hit.issues) {
                        if (hit.issues.length)
                            payload.issues.push(...cloneIssues(hit.issues));
                    }
                    else {
                        // Still being parsed: its own checks cover it, so skip them here.
                        payload.memo = true;
                        state.backEdges ?? (state.backEdges = new WeakSet());
                        state.backEdges.add(hit.value);
                    }
                    return payload;
                }
                handoff = bucket;
                const depth = memoizer_open.length;
                const result = base(payload, ctx);
                handoff = undefined;
                // A container that rejected its input outright allocated nothing.
                const entry = memoizer_open.length > depth ? memoizer_open.pop() : undefined;
                // Both paths written out so the sync one allocates no closure. It runs once per node, and capturing here cost more than everything else combined.
                if (result instanceof Promise) {
                    return result.then((r) => {
                        if (entry)
                            entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
                        return r;
                    });
                }
                if (entry)
                    entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
                return result;
            };
            inst._zod.parse = wrapped;
            if (inst._zod.run === base)
                inst._zod.run = wrapped;
        });
    },
};
/** The memoizer that gives containers cycle support. `zod` installs it by default; `zod/mini` opts in with `config({ memoizer: memoizer() })`. */
function memoizer() {
    return memo;
}
/** Whether this value is a node a back-edge resolved to before it finished. */
function isBackEdge(ctx, value) {
    const backEdges = ctx[STATE]?.backEdges;
    return backEdges !== undefined && isRef(value) && backEdges.has(value);
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/regexes.js

/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const cuid = /^[cC][0-9a-z]{6,}$/;
const cuid2 = /^[0-9a-z]+$/;
const ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
const xid = /^[0-9a-vA-V]{20}$/;
const ksuid = /^[A-Za-z0-9]{27}$/;
const nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
    return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
/** ISO 8601-1 duration regex. Does not support the 8601-2 extensions like negative durations or fractional/negative components. */
const duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
/** Implements ISO 8601-2 extensions like explicit +- prefixes, mixing weeks with other units, and fractional/negative components. */
const extendedDuration = /^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/;
/** A regex for any UUID-like identifier: 8-4-4-4-12 hex pattern */
const guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
/** Returns a regex for validating an RFC 9562/4122 UUID.
 *
 * @param version Optionally specify a version 1-8. If no version is specified, all versions are supported. */
const uuid = (version) => {
    if (!version)
        return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
    return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
const uuid4 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(4)));
const uuid6 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(6)));
const uuid7 = /*@__PURE__*/ (/* unused pure expression or super */ null && (uuid(7)));
/** Practical email validation */
const email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
/** Equivalent to the HTML5 input[type=email] validation implemented by browsers. Source: https://developer.mozilla.org/en-US/docs/Web/HTML/Element/input/email */
const html5Email = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/** The classic emailregex.com regex for RFC 5322-compliant emails */
const rfc5322Email = /^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/;
/** A loose regex that allows Unicode characters, enforces length limits, and that's about it. */
const unicodeEmail = /^[^\s@"]{1,64}@[^\s@]{1,255}$/u;
const idnEmail = (/* unused pure expression or super */ null && (unicodeEmail));
const browserEmail = /^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
// from https://thekevinscott.com/emojis-in-javascript/#writing-a-regular-expression
// Single character class, not an alternation: the two properties overlap (U+1F9B0-U+1F9B3), so `(A|B)+` backtracks exponentially on a failed match. The leading lookahead then demands one anchor — a pictograph, a regional indicator, or the enclosing keycap — because `\p{Emoji_Component}` on its own covers ASCII digits, `#`, `*`, ZWJ, variation selectors and skin tone modifiers, none of which is an emoji without a base.
const _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
    return new RegExp(_emoji, "u");
}
const ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
const ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
const mac = (delimiter) => {
    const escapedDelim = util.escapeRegex(delimiter ?? ":");
    return new RegExp(`^(?:[0-9A-F]{2}${escapedDelim}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${escapedDelim}){5}[0-9a-f]{2}$`);
};
const cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
const cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
// https://stackoverflow.com/questions/7860392/determine-if-string-is-in-base64-using-javascript
const base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
const base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
// based on https://stackoverflow.com/questions/106179/regular-expression-to-match-dns-hostname-or-ip-address
// export const hostname: RegExp = /^([a-zA-Z0-9-]+\.)*[a-zA-Z0-9-]+$/;
const hostname = /^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/;
const domain = /^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/;
const httpProtocol = /^https?$/;
// https://blog.stevenlevithan.com/archives/validate-phone-number#r4-3 (regex sans spaces) E.164: leading digit must be 1-9; total digits (excluding '+') between 7-15
const e164 = /^\+[1-9]\d{6,14}$/;
// Credit card shape: 12–19 digits, optionally separated by single spaces or single hyphens. ISO/IEC 7812 caps the PAN at 19 digits; 12 is the shortest issued length (Maestro).
const creditCard = /^\d(?:[ -]?\d){11,18}$/;
// ISO 4217 alpha codes from the SIX list, regenerated by scripts/update-iso-4217.ts
const currencyCode = /^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/;
// iban electronic format: 2-letter country, check digits 02-98 (the only values `98 - remainder` can produce), 11-30 bban characters
const iban = /^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/;
const dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
/** Anchors a pattern source. The interpolation lives here rather than at the call site because
 * esbuild will not drop a `@__PURE__` call whose own argument interpolates a variable, but it
 * will drop `anchor(dateSource)`. Keeping it inline pinned `date` into every bundle. */
function regexes_anchor(source) {
    return new RegExp(`^${source}$`);
}
const date = /*@__PURE__*/ regexes_anchor(dateSource);
function timeSource(args) {
    const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
    const regex = typeof args.precision === "number"
        ? args.precision === -1
            ? `${hhmm}`
            : args.precision === 0
                ? `${hhmm}:[0-5]\\d`
                : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}`
        : args.seconds
            ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?`
            : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
    return regex;
}
function time(args) {
    return new RegExp(`^${timeSource(args)}$`);
}
// Adapted from https://stackoverflow.com/a/3143231
function datetime(args) {
    const opts = ["Z"];
    // if (args.offset) opts.push(`([+-]\\d{2}:\\d{2})`);
    if (args.offset)
        opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
    // RFC 3339 mandates seconds wherever the time carries a `Z` or an offset, so only the unqualified form `local` adds may omit them
    const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
    const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
    return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
// the unbounded form of `string()` as a literal, so every plain string shares one instance instead of building its own
const anyString = /^[\s\S]{0,}$/;
const string = (params) => {
    const regex = params ? `[\\s\\S]{${params?.minimum ?? 0},${params?.maximum ?? ""}}` : `[\\s\\S]*`;
    return new RegExp(`^${regex}$`);
};
const bigint = /^-?\d+n?$/;
const integer = /^-?\d+$/;
const number = /^-?\d+(?:\.\d+)?$/;
const regexes_boolean = /^(?:true|false)$/i;
const _null = /^null$/i;

const _undefined = /^undefined$/i;

// regex for string with no uppercase letters
const lowercase = /^[^A-Z]*$/;
// regex for string with no lowercase letters
const uppercase = /^[^a-z]*$/;
// regex for hexadecimal strings (any length)
const hex = /^[0-9a-fA-F]*$/;
// Hash regexes for different algorithms and encodings
// Helper function to create base64 regex with exact length and padding
function fixedBase64(bodyLength, padding) {
    return new RegExp(`^[A-Za-z0-9+/]{${bodyLength}}${padding}$`);
}
// Helper function to create base64url regex with exact length (no padding)
function fixedBase64url(length) {
    return new RegExp(`^[A-Za-z0-9_-]{${length}}$`);
}
// MD5 (16 bytes): base64 = 24 chars total (22 + "==")
const md5_hex = /^[0-9a-fA-F]{32}$/;
const md5_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(22, "==")));
const md5_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(22)));
// SHA1 (20 bytes): base64 = 28 chars total (27 + "=")
const sha1_hex = /^[0-9a-fA-F]{40}$/;
const sha1_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(27, "=")));
const sha1_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(27)));
// SHA256 (32 bytes): base64 = 44 chars total (43 + "=")
const sha256_hex = /^[0-9a-fA-F]{64}$/;
const sha256_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(43, "=")));
const sha256_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(43)));
// SHA384 (48 bytes): base64 = 64 chars total (no padding)
const sha384_hex = /^[0-9a-fA-F]{96}$/;
const sha384_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(64, "")));
const sha384_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(64)));
// SHA512 (64 bytes): base64 = 88 chars total (86 + "==")
const sha512_hex = /^[0-9a-fA-F]{128}$/;
const sha512_base64 = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64(86, "==")));
const sha512_base64url = /*@__PURE__*/ (/* unused pure expression or super */ null && (fixedBase64url(86)));

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/checks.js
// import { $ZodType } from "./schemas.js";



const $ZodCheck = /*@__PURE__*/ $constructor("$ZodCheck", (inst, def) => {
    var _a;
    inst._zod ?? (inst._zod = {});
    inst._zod.def = def;
    (_a = inst._zod).onattach ?? (_a.onattach = []);
});
/** Default `when` for size-based checks: run only on non-nullish values with a `size`. */
const _whenHasSize = (payload) => {
    const val = payload.value;
    return !util.nullish(val) && val.size !== undefined;
};
/** Default `when` for length-based checks: run only on non-nullish values with a `length`. */
const _whenHasLength = (payload) => {
    const val = payload.value;
    return !nullish(val) && val.length !== undefined;
};
const numericOriginMap = {
    number: "number",
    bigint: "bigint",
    object: "date",
};
const $ZodCheckLessThan = /*@__PURE__*/ $constructor("$ZodCheckLessThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_big",
            maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckGreaterThan = /*@__PURE__*/ $constructor("$ZodCheckGreaterThan", (inst, def) => {
    $ZodCheck.init(inst, def);
    const origin = numericOriginMap[typeof def.value];
    inst._zod.check = (payload) => {
        if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
            return;
        }
        payload.issues.push({
            origin: numericOriginMap[typeof payload.value] ?? origin,
            code: "too_small",
            minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
            input: payload.value,
            inclusive: def.inclusive,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckMultipleOf = 
/*@__PURE__*/ $constructor("$ZodCheckMultipleOf", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        if (typeof payload.value !== typeof def.value)
            throw new Error("Cannot mix number and bigint in multiple_of check.");
        const isMultiple = typeof payload.value === "bigint"
            ? // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
                def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
            : floatSafeRemainder(payload.value, def.value) === 0;
        if (isMultiple)
            return;
        payload.issues.push({
            origin: typeof payload.value,
            code: "not_multiple_of",
            divisor: def.value,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckNumberFormat = /*@__PURE__*/ $constructor("$ZodCheckNumberFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    def.format = def.format || "float64";
    const isInt = def.format?.includes("int");
    const origin = isInt ? "int" : "number";
    const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (isInt) {
            if (!Number.isInteger(input)) {
                // invalid_format issue
                // payload.issues.push({
                //   expected: def.format,
                //   format: def.format,
                //   code: "invalid_format",
                //   input,
                //   inst,
                // });
                // invalid_type issue
                payload.issues.push({
                    expected: origin,
                    format: def.format,
                    code: "invalid_type",
                    continue: false,
                    input,
                    inst,
                });
                return;
                // not_multiple_of issue
                // payload.issues.push({
                //   code: "not_multiple_of",
                //   origin: "number",
                //   input,
                //   inst,
                //   divisor: 1,
                // });
            }
            if (!Number.isSafeInteger(input)) {
                if (input > 0) {
                    // too_big
                    payload.issues.push({
                        input,
                        code: "too_big",
                        maximum: Number.MAX_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                else {
                    // too_small
                    payload.issues.push({
                        input,
                        code: "too_small",
                        minimum: Number.MIN_SAFE_INTEGER,
                        note: "Integers must be within the safe integer range.",
                        inst,
                        origin,
                        inclusive: true,
                        continue: !def.abort,
                    });
                }
                return;
            }
        }
        if (input < minimum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_small",
                minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "number",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodCheckBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckBigIntFormat", (inst, def) => {
    $ZodCheck.init(inst, def); // no format checks
    const [minimum, maximum] = util.BIGINT_FORMAT_RANGES[def.format];
    inst._zod.check = (payload) => {
        const input = payload.value;
        if (input < minimum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_small",
                minimum: minimum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
        if (input > maximum) {
            payload.issues.push({
                origin: "bigint",
                input,
                code: "too_big",
                maximum,
                inclusive: true,
                inst,
                continue: !def.abort,
            });
        }
    };
})));
const $ZodCheckMaxSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMaxSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size <= def.maximum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMinSize = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMinSize", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size >= def.minimum)
            return;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckSizeEquals = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckSizeEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasSize);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const size = input.size;
        if (size === def.size)
            return;
        const tooBig = size > def.size;
        payload.issues.push({
            origin: util.getSizableOrigin(input),
            ...(tooBig ? { code: "too_big", maximum: def.size } : { code: "too_small", minimum: def.size }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckMaxLength = /*@__PURE__*/ $constructor("$ZodCheckMaxLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // Strings are measured in Unicode code points, not UTF-16 units. A code point is at most two units, so a string that already fits in units fits in code points; only an overflow has to be counted.
        const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
        if (length <= def.maximum)
            return;
        const origin = getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_big",
            maximum: def.maximum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckMinLength = /*@__PURE__*/ $constructor("$ZodCheckMinLength", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so fewer units than the floor can never reach it and twice the floor always clears it. Only in between is the exact count in doubt.
        const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2
            ? codePointLength(input)
            : units;
        if (length >= def.minimum)
            return;
        const origin = getLengthableOrigin(input);
        payload.issues.push({
            origin,
            code: "too_small",
            minimum: def.minimum,
            inclusive: true,
            input,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLengthEquals = /*@__PURE__*/ $constructor("$ZodCheckLengthEquals", (inst, def) => {
    var _a;
    $ZodCheck.init(inst, def);
    (_a = inst._zod.def).when ?? (_a.when = _whenHasLength);
    inst._zod.check = (payload) => {
        const input = payload.value;
        const units = input.length;
        // A code point is one or two UTF-16 units, so outside `[length, length * 2]` units the target is missed either way — and missed in the same direction in both measures.
        const length = typeof input === "string" && units >= def.length && units <= def.length * 2
            ? codePointLength(input)
            : units;
        if (length === def.length)
            return;
        const origin = getLengthableOrigin(input);
        const tooBig = length > def.length;
        payload.issues.push({
            origin,
            ...(tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length }),
            inclusive: true,
            exact: true,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckStringFormat = /*@__PURE__*/ $constructor("$ZodCheckStringFormat", (inst, def) => {
    var _a, _b;
    $ZodCheck.init(inst, def);
    if (def.pattern)
        (_a = inst._zod).check ?? (_a.check = (payload) => {
            def.pattern.lastIndex = 0;
            if (def.pattern.test(payload.value))
                return;
            payload.issues.push({
                origin: "string",
                code: "invalid_format",
                format: def.format,
                input: payload.value,
                ...(def.pattern ? { pattern: def.pattern.toString() } : {}),
                inst,
                continue: !def.abort,
            });
        });
    else
        (_b = inst._zod).check ?? (_b.check = () => { });
});
const $ZodCheckRegex = /*@__PURE__*/ $constructor("$ZodCheckRegex", (inst, def) => {
    $ZodCheckStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        def.pattern.lastIndex = 0;
        if (def.pattern.test(payload.value))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "regex",
            input: payload.value,
            pattern: def.pattern.toString(),
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckLowerCase = /*@__PURE__*/ $constructor("$ZodCheckLowerCase", (inst, def) => {
    def.pattern ?? (def.pattern = lowercase);
    $ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckUpperCase = /*@__PURE__*/ $constructor("$ZodCheckUpperCase", (inst, def) => {
    def.pattern ?? (def.pattern = uppercase);
    $ZodCheckStringFormat.init(inst, def);
});
const $ZodCheckIncludes = /*@__PURE__*/ $constructor("$ZodCheckIncludes", (inst, def) => {
    $ZodCheck.init(inst, def);
    const escapedRegex = escapeRegex(def.includes);
    // `String.prototype.includes(sub, position)` matches `sub` at `position`
    // OR LATER, so the pattern must allow at least `position` leading chars
    // (`{N,}`), not exactly `position` chars (`{N}`).
    const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
    def.pattern = pattern;
    inst._zod.check = (payload) => {
        if (payload.value.includes(def.includes, def.position))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "includes",
            includes: def.includes,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckStartsWith = /*@__PURE__*/ $constructor("$ZodCheckStartsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.startsWith(def.prefix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "starts_with",
            prefix: def.prefix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCheckEndsWith = /*@__PURE__*/ $constructor("$ZodCheckEndsWith", (inst, def) => {
    $ZodCheck.init(inst, def);
    const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
    def.pattern ?? (def.pattern = pattern);
    inst._zod.check = (payload) => {
        if (payload.value.endsWith(def.suffix))
            return;
        payload.issues.push({
            origin: "string",
            code: "invalid_format",
            format: "ends_with",
            suffix: def.suffix,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
///////////////////////////////////
/////    $ZodCheckProperty    /////
///////////////////////////////////
function handleCheckPropertyResult(result, payload, property) {
    if (result.issues.length) {
        payload.issues.push(...prefixIssues(property, result.issues));
    }
}
const $ZodCheckProperty = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckProperty", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        const result = def.schema._zod.run({
            value: payload.value[def.property],
            issues: [],
        }, {});
        if (result instanceof Promise) {
            return result.then((result) => handleCheckPropertyResult(result, payload, def.property));
        }
        handleCheckPropertyResult(result, payload, def.property);
        return;
    };
})));
const $ZodCheckProperties = /*@__PURE__*/ $constructor("$ZodCheckProperties", (inst, def) => {
    $ZodCheck.init(inst, def);
    hide(inst, Symbol.iterator, function* () {
        yield inst;
    });
    // key and schema snapshotted together: reading one live and the other cached lets a later mutation of the caller's shape object pair a stale key with a missing schema
    let entries;
    inst._zod.check = (payload) => {
        // the base schema already typed the value, so only a nullish one is rejected here: the properties read on a primitive too, matching z.property() on a string's length
        if (payload.value == null) {
            payload.issues.push({ expected: "object", code: "invalid_type", input: payload.value, inst });
            return undefined;
        }
        entries ?? (entries = Reflect.ownKeys(def.shape).map((key) => [key, def.shape[key]]));
        const input = payload.value;
        let proms;
        for (const [key, schema] of entries) {
            const result = schema._zod.run({ value: input[key], issues: [] }, {});
            if (result instanceof Promise) {
                proms ?? (proms = []);
                proms.push(result.then((result) => handleCheckPropertyResult(result, payload, key)));
            }
            else {
                handleCheckPropertyResult(result, payload, key);
            }
        }
        if (proms)
            return Promise.all(proms).then(() => undefined);
        return undefined;
    };
});
const $ZodCheckMimeType = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCheckMimeType", (inst, def) => {
    $ZodCheck.init(inst, def);
    const mimeSet = new Set(def.mime);
    inst._zod.check = (payload) => {
        if (mimeSet.has(payload.value.type))
            return;
        payload.issues.push({
            code: "invalid_value",
            values: def.mime,
            input: payload.value.type,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodCheckOverwrite = /*@__PURE__*/ $constructor("$ZodCheckOverwrite", (inst, def) => {
    $ZodCheck.init(inst, def);
    inst._zod.check = (payload) => {
        payload.value = def.tx(payload.value);
    };
});

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/doc.js
class Doc {
    constructor(args = [], closed = {}) {
        this.content = [];
        this.indent = 0;
        this.args = args;
        this.closed = closed;
    }
    // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
    indented(fn) {
        this.indent += 1;
        try {
            fn(this);
        }
        finally {
            this.indent -= 1;
        }
    }
    write(arg) {
        if (typeof arg === "function") {
            arg(this, { execution: "sync" });
            arg(this, { execution: "async" });
            return;
        }
        const content = arg;
        const lines = content.split("\n").filter((x) => x);
        const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
        const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
        for (const line of dedented) {
            this.content.push(line);
        }
    }
    compile() {
        const F = Function;
        const content = this?.content ?? [``];
        const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {\n${content.join("\n")}\n};`);
        return factory(...Object.values(this.closed));
    }
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/versions.js
const version = {
    major: 4,
    minor: 6,
    patch: 7,
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/schemas.js







const $ZodType = /*@__PURE__*/ $constructor("$ZodType", (inst, def) => {
    var _a;
    inst ?? (inst = {});
    inst._zod.def = def; // set _def property
    inst._zod.bag = inst._zod.bag || {}; // initialize _bag object
    inst._zod.version = version;
    const defChecks = inst._zod.def.checks;
    // if inst is itself a checks.$ZodCheck, run it as a check
    const checks = inst._zod.traits.has("$ZodCheck")
        ? [inst, ...(defChecks ?? [])]
        : defChecks?.length
            ? [...defChecks]
            : [];
    for (const ch of checks) {
        for (const fn of ch._zod.onattach) {
            fn(inst);
        }
    }
    if (checks.length === 0) {
        // deferred initializer inst._zod.parse is not yet defined
        (_a = inst._zod).deferred ?? (_a.deferred = []);
        inst._zod.deferred?.push(() => {
            inst._zod.run = inst._zod.parse;
        });
    }
    else {
        const runChecks = (payload, checks, ctx) => {
            if (payload.memo)
                return payload;
            let isAborted = aborted(payload);
            let asyncResult;
            for (const ch of checks) {
                if (ch._zod.def.when) {
                    if (explicitlyAborted(payload))
                        continue;
                    const shouldRun = ch._zod.def.when(payload);
                    if (!shouldRun)
                        continue;
                }
                else if (isAborted) {
                    continue;
                }
                const currLen = payload.issues.length;
                const _ = ch._zod.check(payload);
                if (_ instanceof Promise && ctx?.async === false) {
                    throw new $ZodAsyncError();
                }
                if (asyncResult || _ instanceof Promise) {
                    asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
                        await _;
                        const nextLen = payload.issues.length;
                        if (nextLen === currLen)
                            return;
                        attachSchema(payload.issues, currLen, inst);
                        if (!isAborted)
                            isAborted = aborted(payload, currLen);
                    });
                }
                else {
                    const nextLen = payload.issues.length;
                    if (nextLen === currLen)
                        continue;
                    attachSchema(payload.issues, currLen, inst);
                    if (!isAborted)
                        isAborted = aborted(payload, currLen);
                }
            }
            if (asyncResult) {
                return asyncResult.then(() => {
                    return payload;
                });
            }
            return payload;
        };
        const handleCanaryResult = (canary, payload, ctx) => {
            // abort if the canary is aborted
            if (aborted(canary)) {
                canary.aborted = true;
                return canary;
            }
            // run checks first, then
            const checkResult = runChecks(payload, checks, ctx);
            if (checkResult instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return checkResult.then((checkResult) => inst._zod.parse(checkResult, ctx));
            }
            return inst._zod.parse(checkResult, ctx);
        };
        inst._zod.run = (payload, ctx) => {
            if (ctx.skipChecks) {
                return inst._zod.parse(payload, ctx);
            }
            if (ctx.direction === "backward") {
                // run canary initial pass (no checks)
                const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
                if (canary instanceof Promise) {
                    return canary.then((canary) => {
                        return handleCanaryResult(canary, payload, ctx);
                    });
                }
                return handleCanaryResult(canary, payload, ctx);
            }
            // forward
            const result = inst._zod.parse(payload, ctx);
            if (result instanceof Promise) {
                if (ctx.async === false)
                    throw new $ZodAsyncError();
                return result.then((result) => runChecks(result, checks, ctx));
            }
            return runChecks(result, checks, ctx);
        };
    }
}, {
    // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
    get "~standard"() {
        return hide(this, "~standard", standardProps(this));
    },
    set "~standard"(value) {
        own(this, "~standard", value);
    },
});
/** The Standard Schema surface for `inst`. Shared so wrappers can extend it without forcing it. */
// a Standard Schema result only reports issues, so a failure finalizes them straight off the raw payload: no ZodError, and no lazy result to read through
const toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync(inst, value) {
    const ctx = { async: true };
    return toStandardResult((await inst._zod.run({ value, issues: [] }, ctx)), ctx);
}
function standardProps(inst) {
    return {
        validate: (value) => {
            const ctx = { async: false };
            try {
                const r = inst._zod.run({ value, issues: [] }, ctx);
                if (!(r instanceof Promise))
                    return toStandardResult(r, ctx);
            }
            catch (_) { }
            // async function so a synchronously throwing check rejects instead of escaping validate
            return validateAsync(inst, value);
        },
        vendor: "zod",
        version: 1,
    };
}

const $ZodString = /*@__PURE__*/ $constructor("$ZodString", (inst, def) => {
    $ZodType.init(inst, def);
    // a format's own pattern, else unbounded; a template literal derives the check-aware form itself
    inst._zod.pattern = def.pattern ?? anyString;
    inst._zod.parse = (payload, _) => {
        if (def.coerce)
            try {
                payload.value = String(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "string")
            return payload;
        payload.issues.push({
            expected: "string",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodStringFormat = /*@__PURE__*/ $constructor("$ZodStringFormat", (inst, def) => {
    // check initialization must come first
    $ZodCheckStringFormat.init(inst, def);
    $ZodString.init(inst, def);
});
const $ZodGUID = /*@__PURE__*/ $constructor("$ZodGUID", (inst, def) => {
    def.pattern ?? (def.pattern = guid);
    $ZodStringFormat.init(inst, def);
});
const $ZodUUID = /*@__PURE__*/ $constructor("$ZodUUID", (inst, def) => {
    if (def.version) {
        const versionMap = {
            v1: 1,
            v2: 2,
            v3: 3,
            v4: 4,
            v5: 5,
            v6: 6,
            v7: 7,
            v8: 8,
        };
        const v = versionMap[def.version];
        if (v === undefined)
            throw new Error(`Invalid UUID version: "${def.version}"`);
        def.pattern ?? (def.pattern = uuid(v));
    }
    else
        def.pattern ?? (def.pattern = uuid());
    $ZodStringFormat.init(inst, def);
});
const $ZodEmail = /*@__PURE__*/ $constructor("$ZodEmail", (inst, def) => {
    def.pattern ?? (def.pattern = email);
    $ZodStringFormat.init(inst, def);
});
/** The `://` guard rejected the input before the URL constructor saw it. */
const URL_BAD_FORMAT = 1;
/** The URL parser rejected the input. */
const URL_UNPARSEABLE = 2;
function canParseURL(input) {
    try {
        if (typeof URL !== "undefined" && typeof URL.canParse === "function")
            return URL.canParse(input);
        new URL(input);
        return true;
    }
    catch {
        return false;
    }
}
function validateURL(trimmed, def) {
    if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
        return canParseURL(trimmed) || URL_UNPARSEABLE;
    }
    return parseURLObject(trimmed, def);
}
/** Parses a URL while preserving the non-normalizing HTTP guard. */
function parseURLObject(trimmed, def) {
    // When normalize is off, require :// for http/https URLs. This prevents strings like "http:example.com" or "https:/path" from being silently accepted
    if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
        return URL_BAD_FORMAT;
    }
    try {
        if (typeof URL !== "undefined") {
            const URLStatic = URL;
            if (typeof URLStatic.parse === "function")
                return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
        }
        // @ts-ignore
        return new URL(trimmed);
    }
    catch {
        return URL_UNPARSEABLE;
    }
}
const asciiTabOrNewline = /[\t\n\r]/g;
/** The URL parser deletes every ASCII tab, LF and CR from its input before it parses, so `new URL("https://exa\nmple.com")` reports on `example.com`. Applying the same deletion to the returned value closes the half of that divergence which can move the host; the parser's other rewrite, stripping C0 controls at the edges, cannot. */
function stripTabAndNewline(value) {
    return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
    hostname.lastIndex = 0;
    return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
    protocol.lastIndex = 0;
    return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
const $ZodURL = /*@__PURE__*/ $constructor("$ZodURL", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        try {
            // Trim whitespace from input
            const trimmed = payload.value.trim();
            const url = validateURL(trimmed, def);
            if (url === URL_BAD_FORMAT) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid URL format",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === URL_UNPARSEABLE) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
                return;
            }
            if (url === true) {
                payload.value = stripTabAndNewline(trimmed);
                return;
            }
            if (def.hostname && !urlHostnameOk(url, def.hostname)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid hostname",
                    pattern: def.hostname.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            if (def.protocol && !urlProtocolOk(url, def.protocol)) {
                payload.issues.push({
                    code: "invalid_format",
                    format: "url",
                    note: "Invalid protocol",
                    pattern: def.protocol.source,
                    input: payload.value,
                    inst,
                    continue: !def.abort,
                });
            }
            // Set the output value based on normalize flag
            payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
            return;
        }
        catch (_) {
            payload.issues.push({
                code: "invalid_format",
                format: "url",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodEmoji = /*@__PURE__*/ $constructor("$ZodEmoji", (inst, def) => {
    def.pattern ?? (def.pattern = emoji());
    $ZodStringFormat.init(inst, def);
});
const $ZodNanoID = /*@__PURE__*/ $constructor("$ZodNanoID", (inst, def) => {
    if (def.length !== undefined && (!Number.isInteger(def.length) || def.length < 1))
        throw new Error(`Invalid nanoid length: ${def.length}`);
    def.pattern ?? (def.pattern = def.length === undefined ? nanoid : nanoidOfLength(def.length));
    $ZodStringFormat.init(inst, def);
});
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link $ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const $ZodCUID = /*@__PURE__*/ $constructor("$ZodCUID", (inst, def) => {
    def.pattern ?? (def.pattern = cuid);
    $ZodStringFormat.init(inst, def);
});
const $ZodCUID2 = /*@__PURE__*/ $constructor("$ZodCUID2", (inst, def) => {
    def.pattern ?? (def.pattern = cuid2);
    $ZodStringFormat.init(inst, def);
});
const $ZodULID = /*@__PURE__*/ $constructor("$ZodULID", (inst, def) => {
    def.pattern ?? (def.pattern = ulid);
    $ZodStringFormat.init(inst, def);
});
const $ZodXID = /*@__PURE__*/ $constructor("$ZodXID", (inst, def) => {
    def.pattern ?? (def.pattern = xid);
    $ZodStringFormat.init(inst, def);
});
const $ZodKSUID = /*@__PURE__*/ $constructor("$ZodKSUID", (inst, def) => {
    def.pattern ?? (def.pattern = ksuid);
    $ZodStringFormat.init(inst, def);
});
const $ZodISODateTime = /*@__PURE__*/ $constructor("$ZodISODateTime", (inst, def) => {
    def.pattern ?? (def.pattern = datetime(def));
    $ZodStringFormat.init(inst, def);
});
const $ZodISODate = /*@__PURE__*/ $constructor("$ZodISODate", (inst, def) => {
    def.pattern ?? (def.pattern = date);
    $ZodStringFormat.init(inst, def);
});
const $ZodISOTime = /*@__PURE__*/ $constructor("$ZodISOTime", (inst, def) => {
    def.pattern ?? (def.pattern = time(def));
    $ZodStringFormat.init(inst, def);
});
const $ZodISODuration = /*@__PURE__*/ $constructor("$ZodISODuration", (inst, def) => {
    def.pattern ?? (def.pattern = duration);
    $ZodStringFormat.init(inst, def);
});
const $ZodIPv4 = /*@__PURE__*/ $constructor("$ZodIPv4", (inst, def) => {
    def.pattern ?? (def.pattern = ipv4);
    $ZodStringFormat.init(inst, def);
});
/** An IPv6 address is written with hex digits, colons and dots, and nothing else. The guard is what makes the check below an IPv6 check: `new URL("http://[...]")` parses an authority, not an address, so `@` and `\` re-delimit it and `"::@1\\"` validates against the host `0.0.0.1`. The URL parser also deletes ASCII tab, LF and CR rather than failing, which is how `"::1\n"` validated as `::1`. */
const ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
    if (!ipv6Alphabet.test(value))
        return false;
    return canParseURL(`http://[${value}]`);
}
const $ZodIPv6 = /*@__PURE__*/ $constructor("$ZodIPv6", (inst, def) => {
    def.pattern ?? (def.pattern = ipv6);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidIPv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "ipv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
const $ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMAC", (inst, def) => {
    def.pattern ?? (def.pattern = regexes.mac(def.delimiter));
    $ZodStringFormat.init(inst, def);
})));
const $ZodCIDRv4 = /*@__PURE__*/ $constructor("$ZodCIDRv4", (inst, def) => {
    def.pattern ?? (def.pattern = cidrv4);
    $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
    const parts = value.split("/");
    if (parts.length !== 2)
        return false;
    const [address, prefix] = parts;
    if (!prefix)
        return false;
    const prefixNum = Number(prefix);
    if (`${prefixNum}` !== prefix)
        return false;
    if (prefixNum < 0 || prefixNum > 128)
        return false;
    return isValidIPv6(address);
}
const $ZodCIDRv6 = /*@__PURE__*/ $constructor("$ZodCIDRv6", (inst, def) => {
    def.pattern ?? (def.pattern = cidrv6); // not used for validation
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (!isValidCIDRv6(payload.value)) {
            payload.issues.push({
                code: "invalid_format",
                format: "cidrv6",
                input: payload.value,
                inst,
                continue: !def.abort,
            });
        }
    };
});
//////////////////////////////   ZodBase64   //////////////////////////////
function isValidBase64(data) {
    if (data === "")
        return true;
    // atob ignores whitespace, so reject it up front.
    if (/\s/.test(data))
        return false;
    if (data.length % 4 !== 0)
        return false;
    try {
        // @ts-ignore
        atob(data);
        return true;
    }
    catch {
        return false;
    }
}
// lax on purpose: the quantified regexes.base64 overflows the regex stack on multi-MB input and its leading ^$| alternation leaks through template-literal composition; isValidBase64 enforces length and padding
const base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
const $ZodBase64 = /*@__PURE__*/ $constructor("$ZodBase64", (inst, def) => {
    def.pattern ?? (def.pattern = base64Charset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
//////////////////////////////   ZodBase64URL   //////////////////////////////
// lax on purpose: the quantified regexes.base64url overflows the regex stack on multi-MB input; isValidBase64 enforces length on the padded string
const base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
    if (!base64urlCharset.test(data))
        return false;
    const base64 = data.replace(/[-_]/g, (c) => (c === "-" ? "+" : "/"));
    const padded = base64.padEnd(Math.ceil(base64.length / 4) * 4, "=");
    return isValidBase64(padded);
}
const $ZodBase64URL = /*@__PURE__*/ $constructor("$ZodBase64URL", (inst, def) => {
    def.pattern ?? (def.pattern = base64urlCharset);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidBase64URL(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "base64url",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodE164 = /*@__PURE__*/ $constructor("$ZodE164", (inst, def) => {
    def.pattern ?? (def.pattern = e164);
    $ZodStringFormat.init(inst, def);
});
//////////////////////////////   ZodCreditCard   //////////////////////////////
const CC_SANITIZE = /[- ]/g;
/** Luhn checksum on a digit-only string. Adapted from valibot (MIT). */
function isLuhnAlgo(digits) {
    let length = digits.length;
    let bit = 1;
    let sum = 0;
    while (length) {
        const value = digits.charCodeAt(--length) - 48;
        bit ^= 1;
        sum += bit ? [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][value] : value;
    }
    return sum % 10 === 0;
}
function isValidCreditCard(input) {
    if (!regexes.creditCard.test(input))
        return false;
    return isLuhnAlgo(input.replace(CC_SANITIZE, ""));
}
const $ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCreditCard", (inst, def) => {
    // Shape only — the Luhn check below is not expressible as a pattern, so consumers of `pattern` (JSON Schema, template literals) get the length and separator rules alone.
    def.pattern ?? (def.pattern = regexes.creditCard);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidCreditCard(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "credit_card",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodIBAN   //////////////////////////////
// iso 7064 mod 97-10 checksum without BigInt
function isIso7064Mod97(iban) {
    let remainder = 0;
    const len = iban.length;
    for (let i = 4; i < len; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    for (let i = 0; i < 4; i++) {
        const code = iban.charCodeAt(i);
        remainder = (code >= 65 ? remainder * 100 + (code - 55) : remainder * 10 + (code - 48)) % 97;
    }
    return remainder === 1;
}
function isValidIBAN(input) {
    if (!regexes.iban.test(input))
        return false;
    return isIso7064Mod97(input);
}
const $ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodIBAN", (inst, def) => {
    // shape only — checksum is not expressible as a pattern
    def.pattern ?? (def.pattern = regexes.iban);
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidIBAN(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "iban",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
//////////////////////////////   ZodJWT   //////////////////////////////
function isValidJWT(token, algorithm = null) {
    try {
        const tokensParts = token.split(".");
        if (tokensParts.length !== 3)
            return false;
        const [header] = tokensParts;
        if (!header)
            return false;
        // @ts-ignore
        const parsedHeader = JSON.parse(atob(header));
        if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
            return false;
        if (!parsedHeader.alg)
            return false;
        if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
            return false;
        return true;
    }
    catch {
        return false;
    }
}
const $ZodJWT = /*@__PURE__*/ $constructor("$ZodJWT", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (isValidJWT(payload.value, def.alg))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: "jwt",
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
});
const $ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodCustomStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    inst._zod.check = (payload) => {
        if (def.fn(payload.value))
            return;
        payload.issues.push({
            code: "invalid_format",
            format: def.format,
            input: payload.value,
            inst,
            continue: !def.abort,
        });
    };
})));
const $ZodNumber = /*@__PURE__*/ $constructor("$ZodNumber", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = number;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Number(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
            return payload;
        }
        const received = typeof input === "number"
            ? Number.isNaN(input)
                ? "NaN"
                : !Number.isFinite(input)
                    ? String(input)
                    : undefined
            : undefined;
        payload.issues.push({
            expected: "number",
            code: "invalid_type",
            input,
            inst,
            ...(received ? { received } : {}),
        });
        return payload;
    };
});
const $ZodNumberFormat = /*@__PURE__*/ $constructor("$ZodNumberFormat", (inst, def) => {
    $ZodCheckNumberFormat.init(inst, def);
    $ZodNumber.init(inst, def); // no format checks
});
const $ZodBoolean = /*@__PURE__*/ $constructor("$ZodBoolean", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes_boolean;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = Boolean(payload.value);
            }
            catch (_) { }
        const input = payload.value;
        if (typeof input === "boolean")
            return payload;
        payload.issues.push({
            expected: "boolean",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
});
const $ZodBigInt = /*@__PURE__*/ $constructor("$ZodBigInt", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = bigint;
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce)
            try {
                payload.value = BigInt(payload.value);
            }
            catch (_) { }
        if (typeof payload.value === "bigint")
            return payload;
        payload.issues.push({
            expected: "bigint",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodBigIntFormat", (inst, def) => {
    checks.$ZodCheckBigIntFormat.init(inst, def);
    $ZodBigInt.init(inst, def); // no format checks
})));
const $ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSymbol", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "symbol")
            return payload;
        payload.issues.push({
            expected: "symbol",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodUndefined", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.undefined;
    inst._zod.values = new Set([undefined]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "undefined",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNull", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.pattern = regexes.null;
    inst._zod.values = new Set([null]);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (input === null)
            return payload;
        payload.issues.push({
            expected: "null",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodAny", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
})));
const $ZodUnknown = /*@__PURE__*/ $constructor("$ZodUnknown", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload) => payload;
});
const $ZodNever = /*@__PURE__*/ $constructor("$ZodNever", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        payload.issues.push({
            expected: "never",
            code: "invalid_type",
            input: payload.value,
            inst,
        });
        return payload;
    };
});
const $ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodVoid", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (typeof input === "undefined")
            return payload;
        payload.issues.push({
            expected: "void",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodDate = /*@__PURE__*/ $constructor("$ZodDate", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (def.coerce) {
            try {
                payload.value = new Date(payload.value);
            }
            catch (_err) { }
        }
        const input = payload.value;
        const isDate = input instanceof Date;
        const isValidDate = isDate && !Number.isNaN(input.getTime());
        if (isValidDate)
            return payload;
        payload.issues.push({
            expected: "date",
            code: "invalid_type",
            input,
            ...(isDate ? { received: "Invalid Date" } : {}),
            inst,
        });
        return payload;
    };
});
// an oversized container fails its leading size checks before any element is parsed
function capSize(inst, size) {
    const caps = sizeCaps(inst._zod.def.checks);
    if (!caps.length)
        return;
    const cap = Math.min(...caps.map((c) => c[0]));
    const parse = inst._zod.parse;
    inst._zod.parse = (payload, ctx) => {
        const n = size(payload.value);
        if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
            for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
                if (n > max && ch._zod.def.when(payload)) {
                    const start = payload.issues.length;
                    ch._zod.check(payload);
                    // the value is still the raw input, so no later check may read it
                    payload.issues[start].continue = false;
                    attachSchema(payload.issues, start, inst);
                    return payload;
                }
            }
        }
        return parse(payload, ctx);
    };
}
const arraySize = (input) => (Array.isArray(input) ? input.length : -1);
const mapSize = (input) => (input instanceof Map ? input.size : -1);
const setSize = (input) => (input instanceof Set ? input.size : -1);
function handleArrayResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
const $ZodArray = /*@__PURE__*/ $constructor("$ZodArray", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                expected: "array",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
        const proms = [];
        const abortEarly = ctx?.abortEarly;
        for (let i = 0; i < input.length; i++) {
            const item = input[i];
            const result = def.element._zod.run({
                value: item,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleArrayResult(result, payload, i)));
            }
            else {
                handleArrayResult(result, payload, i);
                // the element's payload is authoritative here, since handleArrayResult forwards every issue; an object's is not, because it drops a failed absent optional
                if (abortEarly && result.issues.length !== 0 && aborted(result))
                    break;
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload; //handleArrayResultsAsync(parseResults, final);
    };
    capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
    const isPresent = key in input;
    const isOptionalOut = optout === "optional";
    // The middle rung means "absence permitted, nothing supplied in its place", so an absent key contributes nothing — whatever the schema made of `undefined` is invented, not substituted. Only `optional` reaches this with a value: `defaulted` substitutes, and a schema that isn't optional-out has to keep the key.
    if (!isPresent && isOptionalOut && optin === "optional") {
        return;
    }
    if (result.issues.length) {
        // For optional-in/out schemas, ignore errors on absent keys.
        if (optin !== undefined && isOptionalOut && !isPresent) {
            return;
        }
        final.issues.push(...prefixIssues(key, result.issues));
    }
    if (!isPresent && optin === undefined) {
        if (!result.issues.length) {
            final.issues.push({
                code: "invalid_type",
                expected: "nonoptional",
                input: undefined,
                path: [key],
            });
        }
        return;
    }
    if (result.value === undefined) {
        if (isPresent || (optin === "defaulted" && !isOptionalOut)) {
            final.value[key] = undefined;
        }
    }
    else {
        final.value[key] = result.value;
    }
}
// one shared instance; a fresh [] per schema cost 56 bytes retained
const NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
    const keys = Object.keys(def.shape);
    const ownSymbols = Object.getOwnPropertySymbols(def.shape);
    const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
    // aliases `keys` when there are no symbols, so a string-only shape keeps one array
    const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
    for (const k of allKeys) {
        if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
            throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
        }
    }
    const okeys = optionalKeys(def.shape);
    return {
        ...def,
        allKeys,
        symbolKeys,
        // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
        keySet: new Set(keys),
        numKeys: keys.length,
        optionalKeys: new Set(okeys),
    };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
    const unrecognized = [];
    const keySet = def.keySet;
    const _catchall = def.catchall._zod;
    const t = _catchall.def.type;
    const optin = _catchall.optin;
    const optout = _catchall.optout;
    // starts at 0, not the current length: the shape phase already ran and may have aborted
    let seen = 0;
    for (const key in input) {
        if (abortEarly && payload.issues.length !== seen) {
            if (aborted(payload, seen))
                break;
            seen = payload.issues.length;
        }
        // Must precede the __proto__ branch: a declared key is not unrecognized, even though the shape loop deliberately strips __proto__ from the parsed output.
        if (keySet.has(key))
            continue;
        // Don't copy an undeclared __proto__ into the result; assignment to a plain {} would replace the result prototype. But in strict mode it is still an unknown key, so report it before skipping.
        if (key === "__proto__") {
            if (t === "never")
                unrecognized.push(key);
            continue;
        }
        if (t === "never") {
            unrecognized.push(key);
            continue;
        }
        const r = _catchall.run({ value: input[key], issues: [] }, ctx);
        if (r instanceof Promise) {
            proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
        }
        else {
            handlePropertyResult(r, payload, key, input, optin, optout);
        }
    }
    if (unrecognized.length) {
        payload.issues.push({
            code: "unrecognized_keys",
            keys: unrecognized,
            input,
            inst,
            // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
            continue: true,
        });
    }
    if (!proms.length)
        return payload;
    return Promise.all(proms).then(() => {
        return payload;
    });
}
const $ZodObject = /*@__PURE__*/ $constructor("$ZodObject", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodType.init(inst, def);
    const desc = Object.getOwnPropertyDescriptor(def, "shape");
    // a cloned def carries its source's accessor, which knows the shape it answers from; adopting that keeps the clone's keys readable without running it
    const sh = desc?.get ? desc.get.raw : (def.shape ?? {});
    if (sh) {
        // Freezes the shape on first read, so its getters resolve once and every later read sees the same schemas.
        const get = () => {
            const newSh = { ...sh };
            Object.defineProperty(def, "shape", { value: newSh });
            get.raw = newSh;
            return newSh;
        };
        get.raw = sh;
        Object.defineProperty(def, "shape", { get });
    }
    const _normalized = cached(() => normalizeDef(def));
    defineLazyInternal(inst, "propValues", (zod) => {
        const shape = zod.def.shape;
        const propValues = {};
        for (const key in shape) {
            const field = shape[key]._zod;
            if (field.values) {
                if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
                    util_assignProp(propValues, key, new Set());
                }
                for (const v of field.values)
                    propValues[key].add(v);
                // An omittable slot reads back as undefined at a discriminator lookup, so it has to claim undefined: two options that can both omit the key are not discriminable on it.
                if (field.optin !== undefined)
                    propValues[key].add(undefined);
            }
        }
        return propValues;
    });
    const isObject = util_isObject;
    const catchall = def.catchall;
    let value;
    const memo = globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
        const proms = [];
        const shape = value.shape;
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const key of value.allKeys) {
            if (abortEarly && payload.issues.length !== seen) {
                if (aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            if (key === "__proto__")
                continue;
            const el = shape[key];
            const optin = el._zod.optin;
            const optout = el._zod.optout;
            const r = el._zod.run({ value: input[key], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((r) => handlePropertyResult(r, payload, key, input, optin, optout)));
            }
            else {
                handlePropertyResult(r, payload, key, input, optin, optout);
            }
        }
        if (!catchall) {
            return proms.length ? Promise.all(proms).then(() => payload) : payload;
        }
        return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
    };
});
const $ZodObjectJIT = /*@__PURE__*/ $constructor("$ZodObjectJIT", (inst, def) => {
    // requires cast because technically $ZodObject doesn't extend
    $ZodObject.init(inst, def);
    const superParse = inst._zod.parse;
    const _normalized = cached(() => normalizeDef(def));
    const memo = globalConfig.memoizer;
    const generateFastpass = (shape) => {
        const normalized = _normalized.value;
        const syms = normalized.symbolKeys;
        // a symbol has no source literal, so it is read as `syms[i]` off the closed-over scope
        const doc = new Doc(["payload", "ctx"], { shape, inst, memo, syms });
        const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
        // prefixes in place, like util.prefixIssues. newResult must land before the early return: a catchall runs after this and would otherwise write onto the caller's input
        const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
        doc.write(`const input = payload.value;`);
        const ids = Object.create(null);
        let counter = 0;
        for (const key of normalized.allKeys) {
            ids[key] = `key_${counter++}`;
        }
        // A: preserve key order {
        doc.write(memo ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
        for (const key of normalized.allKeys) {
            if (key === "__proto__")
                continue;
            const id = ids[key];
            const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
            const isPresent = `${k} in input`;
            const schema = shape[key];
            const optin = schema?._zod?.optin;
            const isOptionalIn = optin !== undefined;
            const isOptionalOut = schema?._zod?.optout === "optional";
            doc.write(`const ${id} = ${parseStr(k)};`);
            if (isOptionalIn && isOptionalOut) {
                // For optional-in/out schemas, ignore errors on absent keys — and, like the interpreted path, drop the value produced alongside them. The middle rung goes further: it permits absence without supplying anything in its place, so an absent key contributes nothing at all.
                const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
                doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
            }
            else if (!isOptionalIn) {
                doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
            }
            else {
                doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
                if (optin === "defaulted") {
                    doc.write(`newResult[${k}] = ${id}.value;`);
                }
                else {
                    doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
                }
            }
        }
        doc.write(`payload.value = newResult;`);
        doc.write(`return payload;`);
        // closing `shape` in is what pays: turbofan specializes the parser against that one shape object, so every `shape[k]._zod.run` folds to a known callee. as a parameter it stays a generic load and measures 13% slower even with the forwarding frame gone
        return doc.compile();
    };
    let fastpass;
    const isObject = util_isObject;
    const jit = !globalConfig.jitless;
    const allowsEval = util_allowsEval;
    const fastEnabled = jit && allowsEval.value; // && !def.catchall;
    const catchall = def.catchall;
    let value;
    inst._zod.parse = (payload, ctx) => {
        value ?? (value = _normalized.value);
        const input = payload.value;
        if (!isObject(input)) {
            payload.issues.push({
                expected: "object",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
            // always synchronous
            if (!fastpass)
                fastpass = generateFastpass(def.shape);
            payload = fastpass(payload, ctx);
            if (!catchall)
                return payload;
            return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
        }
        return superParse(payload, ctx);
    };
});
function handleUnionResults(results, final, inst, ctx) {
    for (const result of results) {
        if (result.issues.length === 0) {
            final.value = result.value;
            return final;
        }
    }
    const nonaborted = results.filter((r) => !aborted(r));
    if (nonaborted.length === 1) {
        final.value = nonaborted[0].value;
        return nonaborted[0];
    }
    final.issues.push({
        code: "invalid_union",
        input: final.value,
        inst,
        errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config()))),
    });
    return final;
}
const $ZodUnion = /*@__PURE__*/ $constructor("$ZodUnion", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted")
        ? "defaulted"
        : zod.def.options.some((o) => o._zod.optin !== undefined)
            ? "optional"
            : undefined);
    defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : undefined);
    defineLazyInternal(inst, "values", (zod) => {
        if (zod.def.options.every((o) => o._zod.values)) {
            return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
        }
        return undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        if (zod.def.options.every((o) => o._zod.pattern)) {
            const patterns = zod.def.options.map((o) => o._zod.pattern);
            return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
        }
        return undefined;
    });
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                if (result.issues.length === 0)
                    return result;
                results.push(result);
            }
        }
        if (!async)
            return handleUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleUnionResults(results, payload, inst, ctx);
        });
    };
});
function handleExclusiveUnionResults(results, final, inst, ctx) {
    const matches = [];
    for (let i = 0; i < results.length; i++) {
        if (results[i].issues.length === 0)
            matches.push(i);
    }
    if (matches.length === 1) {
        final.value = results[matches[0]].value;
        return final;
    }
    if (matches.length === 0) {
        // No matches - same as regular union
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: results.map((result) => result.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config()))),
        });
    }
    else {
        // Multiple matches - exclusive union failure
        final.issues.push({
            code: "invalid_union",
            input: final.value,
            inst,
            errors: [],
            inclusive: false,
            matches,
        });
    }
    return final;
}
const $ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodXor", (inst, def) => {
    $ZodUnion.init(inst, def);
    def.inclusive = false;
    const first = def.options.length === 1 ? def.options[0]._zod.run : null;
    inst._zod.parse = (payload, ctx) => {
        if (first) {
            return first(payload, ctx);
        }
        let async = false;
        const results = [];
        for (const option of def.options) {
            const result = option._zod.run({
                value: payload.value,
                issues: [],
            }, ctx);
            if (result instanceof Promise) {
                results.push(result);
                async = true;
            }
            else {
                results.push(result);
            }
        }
        if (!async)
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        return Promise.all(results).then((results) => {
            return handleExclusiveUnionResults(results, payload, inst, ctx);
        });
    };
})));
/** Returns the option whose discriminator claims `value`, or throws if ambiguous. */
function getDiscriminatedOption(union, value) {
    const internals = union._zod;
    let map = internals.bag.optionsMap;
    if (!map) {
        map = discriminatorMap(internals.def);
        internals.bag.optionsMap = map;
    }
    const option = map.get(value);
    if (option === null)
        throw new Error(`Ambiguous discriminator value "${String(value)}"`);
    return option;
}
function discriminatorMap(def) {
    const map = new Map();
    for (const option of def.options) {
        const values = option._zod.propValues?.[def.discriminator];
        if (!values || values.size === 0)
            throw new Error(`Invalid discriminated union option at index "${def.options.indexOf(option)}"`);
        for (const value of values) {
            if (map.has(value)) {
                if (value !== undefined)
                    throw new Error(`Duplicate discriminator value "${String(value)}"`);
                // keep the collision marked so a later member cannot reclaim it
                map.set(value, null);
            }
            else {
                map.set(value, option);
            }
        }
    }
    return map;
}
const $ZodDiscriminatedUnion = 
/*@__PURE__*/
(/* unused pure expression or super */ null && (core.$constructor("$ZodDiscriminatedUnion", (inst, def) => {
    def.inclusive = false;
    $ZodUnion.init(inst, def);
    const _super = inst._zod.parse;
    util.defineLazyInternal(inst, "propValues", (zod) => {
        const propValues = {};
        let undefinedCount = 0;
        for (const option of zod.def.options) {
            const pv = option._zod.propValues;
            if (!pv || Object.keys(pv).length === 0)
                throw new Error(`Invalid discriminated union option at index "${zod.def.options.indexOf(option)}"`);
            if (pv[zod.def.discriminator]?.has(undefined))
                undefinedCount++;
            for (const [k, v] of Object.entries(pv)) {
                if (!Object.prototype.hasOwnProperty.call(propValues, k)) {
                    util.assignProp(propValues, k, new Set());
                }
                for (const val of v) {
                    propValues[k].add(val);
                }
            }
        }
        if (!zod.def.unionFallback && undefinedCount > 1)
            propValues[zod.def.discriminator]?.delete(undefined);
        return propValues;
    });
    // Checked now rather than in the lookup map below, so an option that lacks the discriminator fails at the `discriminatedUnion` call instead of on the first object parsed. Options whose shape cannot be enumerated without resolving it — pipes and lazies — are left to the map.
    def.options.forEach((option, i) => {
        const propShape = util.rawShape(option._zod.def);
        if (propShape && !Object.prototype.hasOwnProperty.call(propShape, def.discriminator)) {
            throw new Error(`Invalid discriminated union option at index "${i}"`);
        }
    });
    const disc = util.cached(() => discriminatorMap(def));
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!util.isObject(input)) {
            payload.issues.push({
                code: "invalid_type",
                expected: "object",
                input,
                inst,
            });
            return payload;
        }
        const value = input?.[def.discriminator];
        const opt = disc.value.get(value);
        // forward metadata cannot choose an encoder for an absent tag
        if (opt && (value !== undefined || ctx.direction !== "backward")) {
            return opt._zod.run(payload, ctx);
        }
        // Fall back to union matching when the fast discriminator path fails:
        // - explicitly enabled via unionFallback, or
        // - during backward direction (encode), since codec-based discriminators have different values in forward vs backward directions
        if (def.unionFallback || ctx.direction === "backward") {
            return _super(payload, ctx);
        }
        // no matching discriminator
        payload.issues.push({
            code: "invalid_union",
            errors: [],
            note: "No matching discriminator",
            discriminator: def.discriminator,
            options: Array.from(disc.value.keys()).filter((value) => disc.value.get(value) !== null),
            input,
            path: [def.discriminator],
            inst,
        });
        return payload;
    };
})));
const $ZodIntersection = /*@__PURE__*/ $constructor("$ZodIntersection", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        const left = def.left._zod.run({ value: input, issues: [] }, ctx);
        const right = def.right._zod.run({ value: input, issues: [] }, ctx);
        const async = left instanceof Promise || right instanceof Promise;
        if (async) {
            return Promise.all([left, right]).then(([left, right]) => {
                return handleIntersectionResults(payload, left, right);
            });
        }
        return handleIntersectionResults(payload, left, right);
    };
});
function mergeValues(a, b) {
    // const aType = parse.t(a);
    // const bType = parse.t(b);
    if (a === b) {
        return { valid: true, data: a };
    }
    if (a instanceof Date && b instanceof Date && +a === +b) {
        return { valid: true, data: a };
    }
    if (isPlainObject(a) && isPlainObject(b)) {
        const bKeys = Object.keys(b);
        const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
        const newObj = { ...a, ...b };
        if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
            delete newObj.__proto__;
        for (const key of sharedKeys) {
            if (key === "__proto__")
                continue;
            const sharedValue = mergeValues(a[key], b[key]);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [key, ...sharedValue.mergeErrorPath],
                };
            }
            newObj[key] = sharedValue.data;
        }
        return { valid: true, data: newObj };
    }
    if (Array.isArray(a) && Array.isArray(b)) {
        if (a.length !== b.length) {
            return { valid: false, mergeErrorPath: [] };
        }
        const newArray = [];
        for (let index = 0; index < a.length; index++) {
            const itemA = a[index];
            const itemB = b[index];
            const sharedValue = mergeValues(itemA, itemB);
            if (!sharedValue.valid) {
                return {
                    valid: false,
                    mergeErrorPath: [index, ...sharedValue.mergeErrorPath],
                };
            }
            newArray.push(sharedValue.data);
        }
        return { valid: true, data: newArray };
    }
    return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
    // Track which side(s) reject each key. A key rejection is reported only when BOTH sides reject it, so a key owned by one branch survives the other's key schema. strictObject reports these as unrecognized_keys; a record with an open key schema reports one invalid_key per key.
    const unrecKeys = new Map();
    let unrecIssue;
    const keyIssues = new Map();
    const collect = (iss, side) => {
        let keys;
        if (iss.code === "unrecognized_keys" && !iss.path?.length) {
            unrecIssue ?? (unrecIssue = iss);
            keys = iss.keys;
        }
        else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
            const k = String(iss.path[0]);
            if (!keyIssues.has(k))
                keyIssues.set(k, iss);
            keys = [k];
        }
        else {
            return false;
        }
        for (const k of keys) {
            if (!unrecKeys.has(k))
                unrecKeys.set(k, {});
            unrecKeys.get(k)[side] = true;
        }
        return true;
    };
    for (const iss of left.issues) {
        if (!collect(iss, "l"))
            result.issues.push(iss);
    }
    for (const iss of right.issues) {
        if (!collect(iss, "r"))
            result.issues.push(iss);
    }
    // Report only keys rejected by BOTH sides
    const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
    if (bothKeys.length) {
        const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
        if (aggregated.length)
            result.issues.push({ ...unrecIssue, keys: aggregated });
        for (const k of bothKeys) {
            if (!aggregated.includes(k) && keyIssues.has(k))
                result.issues.push(keyIssues.get(k));
        }
    }
    const merged = mergeValues(left.value, right.value);
    if (!merged.valid) {
        if (aborted(result))
            return result;
        throw new Error(`Unmergable intersection. Error path: ` + `${JSON.stringify(merged.mergeErrorPath)}`);
    }
    result.value = merged.data;
    return result;
}
const $ZodTuple = /*@__PURE__*/ $constructor("$ZodTuple", (inst, def) => {
    $ZodType.init(inst, def);
    const items = def.items;
    const memo = globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!Array.isArray(input)) {
            payload.issues.push({
                input,
                inst,
                expected: "tuple",
                code: "invalid_type",
            });
            return payload;
        }
        payload.value = memo ? memo.alloc(inst, payload, [], ctx) : [];
        const proms = [];
        const optinStart = getTupleOptStart(items, "optin");
        const optoutStart = getTupleOptStart(items, "optout");
        if (!def.rest) {
            if (input.length < optinStart) {
                payload.issues.push({
                    code: "too_small",
                    minimum: optinStart,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
                return payload;
            }
            if (input.length > items.length) {
                payload.issues.push({
                    code: "too_big",
                    maximum: items.length,
                    inclusive: true,
                    input,
                    inst,
                    origin: "array",
                });
            }
        }
        // Run every item in parallel, collecting results into an indexed array. The post-processing in `handleTupleResults` walks them in order so it can decide whether an absent optional-output error can truncate the tail or must be reported to preserve required output.
        const itemResults = new Array(items.length);
        // only tracked when there is a rest loop to skip
        const abortEarly = def.rest ? ctx?.abortEarly : undefined;
        let itemAborted = false;
        for (let i = 0; i < items.length; i++) {
            const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
            if (r instanceof Promise) {
                proms.push(r.then((rr) => {
                    itemResults[i] = rr;
                }));
            }
            else {
                itemResults[i] = r;
                if (abortEarly && !itemAborted && r.issues.length)
                    itemAborted = aborted(r);
            }
        }
        // sound because rest is non-empty exactly when every fixed index is present, the one case handleTupleResults cannot discard an item's issues
        if (def.rest && !itemAborted) {
            let i = items.length - 1;
            const rest = input.slice(items.length);
            let seen = payload.issues.length;
            for (const el of rest) {
                if (abortEarly && payload.issues.length !== seen) {
                    if (aborted(payload, seen))
                        break;
                    seen = payload.issues.length;
                }
                i++;
                const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((r) => handleTupleResult(r, payload, i)));
                }
                else {
                    handleTupleResult(result, payload, i);
                }
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
        }
        return handleTupleResults(itemResults, payload, items, input, optoutStart);
    };
});
function getTupleOptStart(items, key) {
    for (let i = items.length - 1; i >= 0; i--) {
        // optin is a three-rung ladder so any rung above `undefined` permits an absent slot; optout stays two-valued.
        const omittable = key === "optin" ? items[i]._zod.optin !== undefined : items[i]._zod.optout === "optional";
        if (!omittable)
            return i + 1;
    }
    return 0;
}
function handleTupleResult(result, final, index) {
    if (result.issues.length) {
        final.issues.push(...prefixIssues(index, result.issues));
    }
    final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
    // Walk results in order. Mirror $ZodObject's swallow-on-absent-optional rule, but only after `optoutStart`: the first index where the output tuple tail can be absent.
    for (let i = 0; i < items.length; i++) {
        const r = itemResults[i];
        const isPresent = i < input.length;
        // The array analog of `handlePropertyResult`'s absent-key early return: the middle rung permits absence without supplying anything in its place, so the tail truncates here instead of materializing whatever the item made of `undefined`.
        if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
            final.value.length = i;
            break;
        }
        if (r.issues.length) {
            if (!isPresent && i >= optoutStart) {
                final.value.length = i;
                break;
            }
            final.issues.push(...prefixIssues(i, r.issues));
        }
        final.value[i] = r.value;
    }
    // Drop trailing slots that produced `undefined` for absent input
    // (the array analog of an absent optional key on an object). The
    // `i >= input.length` floor is critical: an explicit `undefined`
    // *inside* the input must be preserved even when the schema is
    // optional-out (e.g. `z.string().or(z.undefined())` accepting an
    // explicit undefined value).
    for (let i = final.value.length - 1; i >= input.length; i--) {
        if (items[i]._zod.optout === "optional" && final.value[i] === undefined) {
            final.value.length = i;
        }
        else {
            break;
        }
    }
    return final;
}
const $ZodRecord = /*@__PURE__*/ $constructor("$ZodRecord", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!isPlainObject(input)) {
            payload.issues.push({
                expected: "record",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        // no guard in either loop below: a record's invalid_key aborts but an enclosing intersection can reconcile it, so a stopped loop hides keys the sibling does not own and the intersection then rejects nothing
        const proms = [];
        const values = def.keyType._zod.values;
        if (values && !def.partial) {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            const recordKeys = new Set();
            for (const key of values) {
                if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
                    recordKeys.add(typeof key === "number" ? key.toString() : key);
                    // A declared __proto__ is stripped but is not an unrecognized key.
                    if (key === "__proto__")
                        continue;
                    const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                    if (keyResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (keyResult.issues.length) {
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                        continue;
                    }
                    const outKey = keyResult.value;
                    if (outKey === "__proto__")
                        continue;
                    const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                    if (result instanceof Promise) {
                        proms.push(result.then((result) => {
                            if (result.issues.length) {
                                payload.issues.push(...prefixIssues(key, result.issues));
                            }
                            payload.value[outKey] = result.value;
                        }));
                    }
                    else {
                        if (result.issues.length) {
                            payload.issues.push(...prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }
                }
            }
            let unrecognized;
            for (const key in input) {
                if (!recordKeys.has(key)) {
                    if (def.mode === "loose") {
                        // skip __proto__ so it can't replace the result prototype via the assignment setter on the plain {} we build into
                        if (key === "__proto__")
                            continue;
                        payload.value[key] = input[key];
                    }
                    else {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        else {
            payload.value = memo ? memo.alloc(inst, payload, {}, ctx) : {};
            // An enumerable key schema declares which keys the record owns, so a key outside the set is unrecognized. A non-enumerable one (regex, refine) is a constraint every key must satisfy, so a failing key is invalid. Only the former is reconcilable against the other side of an intersection.
            let unrecognized;
            // Reflect.ownKeys for Symbol-key support; filter non-enumerable to match z.object()
            for (const key of Reflect.ownKeys(input)) {
                if (key === "__proto__")
                    continue;
                if (!Object.prototype.propertyIsEnumerable.call(input, key))
                    continue;
                let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
                if (keyResult instanceof Promise) {
                    throw new Error("Async schemas not supported in object keys currently");
                }
                // Numeric string fallback: if key is a numeric string and failed, retry with Number(key). This handles z.number(), z.literal([1, 2, 3]), and unions containing numeric literals
                const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
                if (checkNumericKey) {
                    const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
                    if (retryResult instanceof Promise) {
                        throw new Error("Async schemas not supported in object keys currently");
                    }
                    if (retryResult.issues.length === 0) {
                        keyResult = retryResult;
                    }
                }
                if (keyResult.issues.length) {
                    if (def.mode === "loose") {
                        // Pass through unchanged
                        payload.value[key] = input[key];
                    }
                    else if (values) {
                        unrecognized = unrecognized ?? [];
                        unrecognized.push(key);
                    }
                    else {
                        // Default "strict" behavior: error on invalid key
                        payload.issues.push({
                            code: "invalid_key",
                            origin: "record",
                            issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
                            input: key,
                            path: [key],
                            inst,
                        });
                    }
                    continue;
                }
                // the guard above tests the raw input key, but the key schema can normalize an ordinary key into __proto__; re-check the key we actually write under
                const outKey = keyResult.value;
                if (outKey === "__proto__")
                    continue;
                const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
                if (result instanceof Promise) {
                    proms.push(result.then((result) => {
                        if (result.issues.length) {
                            payload.issues.push(...prefixIssues(key, result.issues));
                        }
                        payload.value[outKey] = result.value;
                    }));
                }
                else {
                    if (result.issues.length) {
                        payload.issues.push(...prefixIssues(key, result.issues));
                    }
                    payload.value[outKey] = result.value;
                }
            }
            if (unrecognized && unrecognized.length > 0) {
                payload.issues.push({
                    code: "unrecognized_keys",
                    input,
                    inst,
                    keys: unrecognized,
                    continue: true,
                });
            }
        }
        if (proms.length) {
            return Promise.all(proms).then(() => payload);
        }
        return payload;
    };
});
const $ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodMap", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Map)) {
            payload.issues.push({
                expected: "map",
                code: "invalid_type",
                input,
                inst,
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Map(), ctx) : new Map();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const [key, value] of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
            const valueResult = def.valueType._zod.run({ value: value, issues: [] }, ctx);
            if (keyResult instanceof Promise || valueResult instanceof Promise) {
                proms.push(Promise.all([keyResult, valueResult]).then(([keyResult, valueResult]) => {
                    handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
                }));
            }
            else {
                handleMapResult(keyResult, valueResult, payload, key, input, inst, ctx);
            }
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, mapSize);
})));
function handleMapResult(keyResult, valueResult, final, key, input, inst, ctx) {
    if (keyResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, keyResult.issues));
        }
        else {
            final.issues.push({
                code: "invalid_key",
                origin: "map",
                input,
                inst,
                issues: keyResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    if (valueResult.issues.length) {
        if (util.propertyKeyTypes.has(typeof key)) {
            final.issues.push(...util.prefixIssues(key, valueResult.issues));
        }
        else {
            final.issues.push({
                origin: "map",
                code: "invalid_element",
                input,
                inst,
                key: key,
                issues: valueResult.issues.map((iss) => util.finalizeIssue(iss, ctx, core.config())),
            });
        }
    }
    final.value.set(keyResult.value, valueResult.value);
}
const $ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSet", (inst, def) => {
    $ZodType.init(inst, def);
    const memo = core.globalConfig.memoizer;
    memo?.attach(inst);
    inst._zod.parse = (payload, ctx) => {
        const input = payload.value;
        if (!(input instanceof Set)) {
            payload.issues.push({
                input,
                inst,
                expected: "set",
                code: "invalid_type",
            });
            return payload;
        }
        const proms = [];
        payload.value = memo ? memo.alloc(inst, payload, new Set(), ctx) : new Set();
        const abortEarly = ctx?.abortEarly;
        let seen = payload.issues.length;
        for (const item of input) {
            if (abortEarly && payload.issues.length !== seen) {
                if (util.aborted(payload, seen))
                    break;
                seen = payload.issues.length;
            }
            const result = def.valueType._zod.run({ value: item, issues: [] }, ctx);
            if (result instanceof Promise) {
                proms.push(result.then((result) => handleSetResult(result, payload)));
            }
            else
                handleSetResult(result, payload);
        }
        if (proms.length)
            return Promise.all(proms).then(() => payload);
        return payload;
    };
    capSize(inst, setSize);
})));
function handleSetResult(result, final) {
    if (result.issues.length) {
        final.issues.push(...result.issues);
    }
    final.value.add(result.value);
}
const $ZodEnum = /*@__PURE__*/ $constructor("$ZodEnum", (inst, def) => {
    $ZodType.init(inst, def);
    const values = getEnumValues(def.entries);
    const valuesSet = new Set(values);
    inst._zod.values = valuesSet;
    defineLazyInternal(inst, "pattern", (zod) => {
        const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (valuesSet.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodLiteral = /*@__PURE__*/ $constructor("$ZodLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const values = new Set(def.values);
    inst._zod.values = values;
    defineLazyInternal(inst, "pattern", (zod) => {
        const vals = zod.def.values;
        // unmatchable fallback, RE2-safe: an empty alternation would compile to /^()$/, which matches ""
        return new RegExp(vals.length
            ? `^(${vals
                .map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o))
                .join("|")})$`
            : "^[^\\s\\S]$");
    });
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        if (values.has(input)) {
            return payload;
        }
        payload.issues.push({
            code: "invalid_value",
            values: def.values,
            input,
            inst,
        });
        return payload;
    };
});
const $ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFile", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        const input = payload.value;
        // @ts-ignore
        if (input instanceof File)
            return payload;
        payload.issues.push({
            expected: "file",
            code: "invalid_type",
            input,
            inst,
        });
        return payload;
    };
})));
const $ZodTransform = /*@__PURE__*/ $constructor("$ZodTransform", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "optional";
    globalConfig.memoizer?.guard(inst);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new $ZodEncodeError(inst.constructor.name);
        }
        const _out = def.transform(payload.value, payload);
        if (ctx.async) {
            const output = _out instanceof Promise ? _out : Promise.resolve(_out);
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        if (_out instanceof Promise) {
            throw new $ZodAsyncError();
        }
        payload.value = _out;
        return payload;
    };
});
function handleOptionalResult(payload, result) {
    // A substituting schema that still failed has no usable answer; yield undefined. Its issues are simply dropped: it ran on a payload of its own, so there is no shared array to truncate and nothing of the caller's to lose with it.
    payload.value = result.issues.length ? undefined : result.value;
    return payload;
}
const $ZodOptional = /*@__PURE__*/ $constructor("$ZodOptional", (inst, def) => {
    $ZodType.init(inst, def);
    // .optional() propagates absence rather than substituting for it, so a defaulted inner keeps its rung.
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    inst._zod.optout = "optional";
    defineLazyInternal(inst, "values", (zod) => {
        const values = zod.def.innerType._zod.values;
        return values ? new Set([...values, undefined]) : undefined;
    });
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        if (payload.value === undefined) {
            // Only the top rung substitutes a value for absence; everything else leaves it intact, which is what .optional() means.
            if (def.innerType._zod.optin !== "defaulted")
                return payload;
            // Its own payload, for the same reason $ZodCatch gets one: a pipe forwards an unrecognized key through the caller's issues array, and this must not read that as the substituting schema failing and drop it.
            const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
            if (result instanceof Promise)
                return result.then((result) => handleOptionalResult(payload, result));
            return handleOptionalResult(payload, result);
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodExactOptional = /*@__PURE__*/ $constructor("$ZodExactOptional", (inst, def) => {
    // Call parent init - inherits optin/optout = "optional"
    $ZodOptional.init(inst, def);
    // Override values/pattern to NOT add undefined
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
    // Override parse to just delegate (no undefined handling)
    inst._zod.parse = (payload, ctx) => {
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodNullable = /*@__PURE__*/ $constructor("$ZodNullable", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    defineLazyInternal(inst, "pattern", (zod) => {
        const pattern = zod.def.innerType._zod.pattern;
        return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : undefined;
    });
    defineLazyInternal(inst, "values", (zod) => {
        return zod.def.innerType._zod.values ? new Set([...zod.def.innerType._zod.values, null]) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        // Forward direction (decode): allow null to pass through
        if (payload.value === null)
            return payload;
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodDefault = /*@__PURE__*/ $constructor("$ZodDefault", (inst, def) => {
    $ZodType.init(inst, def);
    // inst._zod.qin = "true";
    inst._zod.optin = "defaulted";
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply defaults for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
            /**
             * $ZodDefault returns the default value immediately in forward direction.
             * It doesn't pass the default value into the validator ("prefault"). There's no reason to pass the default value through validation. The validity of the default is enforced by TypeScript statically. Otherwise, it's the responsibility of the user to ensure the default is valid. In the case of pipes with divergent in/out types, you can specify the default on the `in` schema of your ZodPipe to set a "prefault" for the pipe.   */
            return payload;
        }
        // Forward direction: continue with default handling
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleDefaultResult(result, def));
        }
        return handleDefaultResult(result, def);
    };
});
function handleDefaultResult(payload, def) {
    if (payload.value === undefined) {
        payload.value = def.defaultValue;
    }
    return payload;
}
const $ZodPrefault = /*@__PURE__*/ $constructor("$ZodPrefault", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.optin = "defaulted";
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply prefault for undefined input
        if (payload.value === undefined) {
            payload.value = def.defaultValue;
        }
        return def.innerType._zod.run(payload, ctx);
    };
});
const $ZodNonOptional = /*@__PURE__*/ $constructor("$ZodNonOptional", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "values", (zod) => {
        const v = zod.def.innerType._zod.values;
        return v ? new Set([...v].filter((x) => x !== undefined)) : undefined;
    });
    inst._zod.parse = (payload, ctx) => {
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleNonOptionalResult(result, inst));
        }
        return handleNonOptionalResult(result, inst);
    };
});
function handleNonOptionalResult(payload, inst) {
    if (!payload.issues.length && payload.value === undefined) {
        payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: payload.value,
            inst,
        });
    }
    return payload;
}
const $ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodSuccess", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            throw new core.$ZodEncodeError("ZodSuccess");
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then((result) => {
                payload.value = result.issues.length === 0;
                return payload;
            });
        }
        payload.value = result.issues.length === 0;
        return payload;
    };
})));
function handleCatchResult(payload, result, def, ctx) {
    if (!result.issues.length) {
        payload.value = result.value;
        // The value carries up, so the flag describing it has to carry with it: a back-edge into a node still being parsed must not be frozen by an enclosing readonly, and its checks belong to the node itself. Guarded so the ordinary case adds no own property.
        if (result.memo)
            payload.memo = true;
        return payload;
    }
    // Spread the inner's own payload, not ours: `value` has to stay the input the catch was handed, and the inner ran on a payload of its own so its issues are already private to this call.
    payload.value = def.catchValue({
        ...result,
        value: payload.value,
        error: {
            issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config())),
        },
        input: payload.value,
    });
    return payload;
}
const $ZodCatch = /*@__PURE__*/ $constructor("$ZodCatch", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
    defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        // Forward direction (decode): apply catch logic
        const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
        if (result instanceof Promise) {
            return result.then((result) => handleCatchResult(payload, result, def, ctx));
        }
        return handleCatchResult(payload, result, def, ctx);
    };
});
const $ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodNaN", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "number" || !Number.isNaN(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "nan",
                code: "invalid_type",
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodPipe = /*@__PURE__*/ $constructor("$ZodPipe", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handlePipeResult(right, def.in, ctx));
            }
            return handlePipeResult(right, def.in, ctx);
        }
        const left = def.in._zod.run(payload, ctx);
        if (left instanceof Promise) {
            return left.then((left) => handlePipeResult(left, def.out, ctx));
        }
        return handlePipeResult(left, def.out, ctx);
    };
});
function handlePipeResult(left, next, ctx) {
    // Any issue stops the pipe, so a failing refinement never feeds its transform. An unrecognized key is the exception: it describes the input's extra properties, not the value being piped, and an enclosing intersection may yet reconcile it.
    if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
        // prevent further checks
        left.aborted = true;
        return left;
    }
    return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
const $ZodCodec = /*@__PURE__*/ $constructor("$ZodCodec", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
    defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
    defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
    inst._zod.parse = (payload, ctx) => {
        const direction = ctx.direction || "forward";
        if (direction === "forward") {
            const left = def.in._zod.run(payload, ctx);
            if (left instanceof Promise) {
                return left.then((left) => handleCodecAResult(left, def, ctx));
            }
            return handleCodecAResult(left, def, ctx);
        }
        else {
            const right = def.out._zod.run(payload, ctx);
            if (right instanceof Promise) {
                return right.then((right) => handleCodecAResult(right, def, ctx));
            }
            return handleCodecAResult(right, def, ctx);
        }
    };
});
function handleCodecAResult(result, def, ctx) {
    if (result.issues.length) {
        // prevent further checks
        result.aborted = true;
        return result;
    }
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
        const transformed = def.transform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
        }
        return handleCodecTxResult(result, transformed, def.out, ctx);
    }
    else {
        const transformed = def.reverseTransform(result.value, result);
        if (transformed instanceof Promise) {
            return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
        }
        return handleCodecTxResult(result, transformed, def.in, ctx);
    }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
    // Check if transform added any issues
    if (left.issues.length) {
        left.aborted = true;
        return left;
    }
    return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
const $ZodPreprocess = /*@__PURE__*/ $constructor("$ZodPreprocess", (inst, def) => {
    $ZodPipe.init(inst, def);
});
const $ZodReadonly = /*@__PURE__*/ $constructor("$ZodReadonly", (inst, def) => {
    $ZodType.init(inst, def);
    defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
    defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
    defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
    defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
    inst._zod.parse = (payload, ctx) => {
        if (ctx.direction === "backward") {
            return def.innerType._zod.run(payload, ctx);
        }
        const result = def.innerType._zod.run(payload, ctx);
        if (result instanceof Promise) {
            return result.then(handleReadonlyResult);
        }
        return handleReadonlyResult(result);
    };
});
function handleReadonlyResult(payload) {
    // A repeat visit hands back a node that is still being built; freezing it here would make the rest of its keys fail to assign.
    if (!payload.memo)
        payload.value = Object.freeze(payload.value);
    return payload;
}
// a leaf's pattern source with its own checks folded in: the last pattern-carrying check wins, else length bounds narrow the catch-all, else an integer format narrows the number form. the fold lives here instead of on `_zod.pattern` so a bundle without template literals never pays for it
function leafPattern(schema) {
    const def = schema._zod.def;
    let pattern = def.pattern;
    let isInt = !!def.format?.includes("int");
    let minimum;
    let maximum;
    for (const ch of def.checks ?? []) {
        const d = ch._zod.def;
        if (d.pattern)
            pattern = d.pattern;
        isInt || (isInt = !!d.format?.includes("int"));
        const lo = d.minimum ?? d.length;
        const hi = d.maximum ?? d.length;
        if (lo !== undefined && (minimum === undefined || lo > minimum))
            minimum = lo;
        if (hi !== undefined && (maximum === undefined || hi < maximum))
            maximum = hi;
    }
    if (pattern)
        return pattern.source;
    // an empty range matches nothing at runtime, and `{8,5}` is not a legal quantifier
    if (minimum !== undefined && maximum !== undefined && minimum > maximum)
        return "(?!)";
    if (minimum !== undefined || maximum !== undefined)
        return regexes.string({ minimum, maximum }).source;
    const own = schema._zod.pattern;
    return (isInt && own === regexes.number ? regexes.integer : own)?.source;
}
// a part's pattern source. a wrapper's pattern embeds its inner pattern's source verbatim, so the folded form is substituted in place without knowing the wrapper's own composition; a union's options are joined the way the union builds its own pattern
function partPattern(schema) {
    const def = schema._zod.def;
    const own = schema._zod.pattern?.source;
    // lazy resolves its inner on the internals, not the def
    const inner = def.innerType ?? schema._zod.innerType;
    if (inner) {
        const before = inner._zod.pattern?.source;
        const after = partPattern(inner);
        if (own && before && after && after !== before) {
            return own.replace(util.cleanRegex(before), () => util.cleanRegex(after));
        }
        return own;
    }
    if (def.options) {
        const sources = def.options.map(partPattern);
        if (sources.every(Boolean))
            return `^(${sources.map((s) => util.cleanRegex(s)).join("|")})$`;
    }
    return leafPattern(schema);
}
const $ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodTemplateLiteral", (inst, def) => {
    $ZodType.init(inst, def);
    const regexParts = [];
    for (const part of def.parts) {
        if (typeof part === "object" && part !== null) {
            // is Zod schema
            const source = partPattern(part);
            if (!source) {
                throw new Error(`Invalid template literal part, no pattern found: ${[...part._zod.traits].shift()}`);
            }
            regexParts.push(util.cleanRegex(source));
        }
        else if (part === null || util.primitiveTypes.has(typeof part)) {
            regexParts.push(util.escapeRegex(`${part}`));
        }
        else {
            throw new Error(`Invalid template literal part: ${part}`);
        }
    }
    inst._zod.pattern = new RegExp(`^${regexParts.join("")}$`);
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "string") {
            payload.issues.push({
                input: payload.value,
                inst,
                expected: "string",
                code: "invalid_type",
            });
            return payload;
        }
        inst._zod.pattern.lastIndex = 0;
        if (!inst._zod.pattern.test(payload.value)) {
            payload.issues.push({
                input: payload.value,
                inst,
                code: "invalid_format",
                format: def.format ?? "template_literal",
                pattern: inst._zod.pattern.source,
            });
            return payload;
        }
        return payload;
    };
})));
const $ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodFunction", (inst, def) => {
    $ZodType.init(inst, def);
    // Defined, not assigned: the classic prototype exposes `_def` as a getter with no setter.
    Object.defineProperty(inst, "_def", { value: def });
    inst._zod.def = def;
    inst.implement = (func) => {
        if (typeof func !== "function") {
            throw new Error("implement() must be called with a function");
        }
        // Defined inline so the closure stays anonymous: binding it to a `const` first names it, which costs 256 bytes per implemented function.
        return Object.defineProperty(function (...args) {
            const parsedArgs = inst._def.input ? parse(inst._def.input, args) : args;
            const result = Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return parse(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst.implementAsync = (func) => {
        if (typeof func !== "function") {
            throw new Error("implementAsync() must be called with a function");
        }
        return Object.defineProperty(async function (...args) {
            const parsedArgs = inst._def.input ? await parseAsync(inst._def.input, args) : args;
            const result = await Reflect.apply(func, this, parsedArgs);
            if (inst._def.output) {
                return await parseAsync(inst._def.output, result);
            }
            return result;
        }, "_zod", { value: inst._zod, enumerable: false });
    };
    inst._zod.parse = (payload, _ctx) => {
        if (typeof payload.value !== "function") {
            payload.issues.push({
                code: "invalid_type",
                expected: "function",
                input: payload.value,
                inst,
            });
            return payload;
        }
        // Check if output is a promise type to determine if we should use async implementation
        const hasPromiseOutput = inst._def.output && inst._def.output._zod.def.type === "promise";
        if (hasPromiseOutput) {
            payload.value = inst.implementAsync(payload.value);
        }
        else {
            payload.value = inst.implement(payload.value);
        }
        return payload;
    };
    inst.input = (...args) => {
        const F = inst.constructor;
        if (Array.isArray(args[0])) {
            return new F({
                type: "function",
                input: new $ZodTuple({
                    type: "tuple",
                    items: args[0],
                    rest: args[1],
                }),
                output: inst._def.output,
            });
        }
        return new F({
            type: "function",
            input: args[0],
            output: inst._def.output,
        });
    };
    inst.output = (output) => {
        const F = inst.constructor;
        return new F({
            type: "function",
            input: inst._def.input,
            output,
        });
    };
    return inst;
})));
const $ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("$ZodPromise", (inst, def) => {
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, ctx) => {
        return Promise.resolve(payload.value).then((inner) => def.innerType._zod.run({ value: inner, issues: [] }, ctx));
    };
})));
const $ZodLazy = /*@__PURE__*/ $constructor("$ZodLazy", (inst, def) => {
    $ZodType.init(inst, def);
    // Cache the resolved inner type on the shared `def` so all clones of this lazy (e.g. via `.describe()`/`.meta()`) share the same inner instance, preserving identity for cycle detection on recursive schemas.
    defineLazy(inst._zod, "innerType", () => {
        const d = def;
        if (!d._cachedInner)
            d._cachedInner = def.getter();
        return d._cachedInner;
    });
    defineLazyInternal(inst, "pattern", (zod) => zod.innerType?._zod?.pattern);
    defineLazyInternal(inst, "propValues", (zod) => zod.innerType?._zod?.propValues);
    defineLazyInternal(inst, "optin", (zod) => zod.innerType?._zod?.optin ?? undefined);
    defineLazyInternal(inst, "optout", (zod) => zod.innerType?._zod?.optout ?? undefined);
    inst._zod.parse = (payload, ctx) => {
        const inner = inst._zod.innerType;
        return inner._zod.run(payload, ctx);
    };
});
const $ZodCustom = /*@__PURE__*/ $constructor("$ZodCustom", (inst, def) => {
    $ZodCheck.init(inst, def);
    $ZodType.init(inst, def);
    inst._zod.parse = (payload, _) => {
        return payload;
    };
    inst._zod.check = (payload) => {
        const input = payload.value;
        const r = def.fn(input);
        if (r instanceof Promise) {
            return r.then((r) => handleRefineResult(r, payload, input, inst));
        }
        handleRefineResult(r, payload, input, inst);
        return;
    };
});
function handleRefineResult(result, payload, input, inst) {
    if (!result) {
        const _iss = {
            code: "custom",
            input,
            inst, // incorporates params.error into issue reporting
            path: [...(inst._zod.def.path ?? [])], // incorporates params.error into issue reporting
            continue: !inst._zod.def.abort,
            // params: inst._zod.def.params,
        };
        if (inst._zod.def.params)
            _iss.params = inst._zod.def.params;
        payload.issues.push(util_issue(_iss));
    }
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/registries.js
var registries_a;
const $output = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodOutput")));
const $input = /*@__PURE__*/ (/* unused pure expression or super */ null && (Symbol("ZodInput")));
class $ZodRegistry {
    constructor() {
        this._map = new WeakMap();
        this._idmap = new Map();
    }
    add(schema, ..._meta) {
        const meta = _meta[0];
        this._map.set(schema, meta);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.set(meta.id, schema);
        }
        return this;
    }
    clear() {
        this._map = new WeakMap();
        this._idmap = new Map();
        return this;
    }
    remove(schema) {
        const meta = this._map.get(schema);
        if (meta && typeof meta === "object" && "id" in meta) {
            this._idmap.delete(meta.id);
        }
        this._map.delete(schema);
        return this;
    }
    get(schema) {
        // return this._map.get(schema) as any;
        // inherit metadata
        const p = schema._zod.parent;
        if (p) {
            const pm = { ...(this.get(p) ?? {}) };
            delete pm.id; // do not inherit id
            const f = { ...pm, ...this._map.get(schema) };
            return Object.keys(f).length ? f : undefined;
        }
        return this._map.get(schema);
    }
    has(schema) {
        return this._map.has(schema);
    }
}
// registries
function registry() {
    return new $ZodRegistry();
}
(registries_a = globalThis).__zod_globalRegistry ?? (registries_a.__zod_globalRegistry = registry());
const globalRegistry = globalThis.__zod_globalRegistry;

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/api.js




function snapshotChecks(def) {
    if (def.checks)
        def.checks = [...def.checks];
    return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class, params) {
    return new Class(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class, params) {
    return new Class(snapshotChecks({ type: "string", coerce: true, ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class, params) {
    return new Class({
        type: "string",
        format: "email",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class, params) {
    return new Class({
        type: "string",
        format: "guid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v4",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v6",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class, params) {
    return new Class({
        type: "string",
        format: "uuid",
        check: "string_format",
        abort: false,
        version: "v7",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _url(Class, params) {
    return new Class({
        type: "string",
        format: "url",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_emoji(Class, params) {
    return new Class({
        type: "string",
        format: "emoji",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class, params) {
    return new Class({
        type: "string",
        format: "nanoid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link _cuid2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
// @__NO_SIDE_EFFECTS__
function _cuid(Class, params) {
    return new Class({
        type: "string",
        format: "cuid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class, params) {
    return new Class({
        type: "string",
        format: "cuid2",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class, params) {
    return new Class({
        type: "string",
        format: "ulid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class, params) {
    return new Class({
        type: "string",
        format: "xid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class, params) {
    return new Class({
        type: "string",
        format: "ksuid",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class, params) {
    return new Class({
        type: "string",
        format: "ipv4",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class, params) {
    return new Class({
        type: "string",
        format: "ipv6",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mac(Class, params) {
    return new Class({
        type: "string",
        format: "mac",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv4",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class, params) {
    return new Class({
        type: "string",
        format: "cidrv6",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class, params) {
    return new Class({
        type: "string",
        format: "base64",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class, params) {
    return new Class({
        type: "string",
        format: "base64url",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class, params) {
    return new Class({
        type: "string",
        format: "e164",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _creditCard(Class, params) {
    return new Class({
        type: "string",
        format: "credit_card",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _iban(Class, params) {
    return new Class({
        type: "string",
        format: "iban",
        check: "string_format",
        abort: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class, params) {
    return new Class({
        type: "string",
        format: "jwt",
        check: "string_format",
        abort: false,
        ...normalizeParams(params),
    });
}
const TimePrecision = {
    Any: null,
    Minute: -1,
    Second: 0,
    Millisecond: 3,
    Microsecond: 6,
};
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class, params) {
    return new Class({
        type: "string",
        format: "datetime",
        check: "string_format",
        offset: false,
        local: false,
        precision: null,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class, params) {
    return new Class({
        type: "string",
        format: "date",
        check: "string_format",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class, params) {
    return new Class({
        type: "string",
        format: "time",
        check: "string_format",
        precision: null,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class, params) {
    return new Class({
        type: "string",
        format: "duration",
        check: "string_format",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _number(Class, params) {
    return new Class(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class, params) {
    return new Class(snapshotChecks({ type: "number", coerce: true, checks: [], ...util.normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "safeint",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _float64(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "float64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "int32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint32(Class, params) {
    return new Class({
        type: "number",
        check: "number_format",
        abort: false,
        format: "uint32",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class, params) {
    return new Class({
        type: "boolean",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class, params) {
    return new Class({
        type: "boolean",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _bigint(Class, params) {
    return new Class({
        type: "bigint",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class, params) {
    return new Class({
        type: "bigint",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _int64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "int64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uint64(Class, params) {
    return new Class({
        type: "bigint",
        check: "bigint_format",
        abort: false,
        format: "uint64",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _symbol(Class, params) {
    return new Class({
        type: "symbol",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_undefined(Class, params) {
    return new Class({
        type: "undefined",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function api_null(Class, params) {
    return new Class({
        type: "null",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _any(Class) {
    return new Class({
        type: "any",
    });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class) {
    return new Class({
        type: "unknown",
    });
}
// @__NO_SIDE_EFFECTS__
function _never(Class, params) {
    return new Class({
        type: "never",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _void(Class, params) {
    return new Class({
        type: "void",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _date(Class, params) {
    return new Class({
        type: "date",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class, params) {
    return new Class({
        type: "date",
        coerce: true,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _nan(Class, params) {
    return new Class({
        type: "nan",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
    return new $ZodCheckLessThan({
        check: "less_than",
        ...normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
    return new $ZodCheckLessThan({
        check: "less_than",
        ...normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
    return new $ZodCheckGreaterThan({
        check: "greater_than",
        ...normalizeParams(params),
        value,
        inclusive: false,
    });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
    return new $ZodCheckGreaterThan({
        check: "greater_than",
        ...normalizeParams(params),
        value,
        inclusive: true,
    });
}

// @__NO_SIDE_EFFECTS__
function _positive(params) {
    return _gt(0, params);
}
// negative
// @__NO_SIDE_EFFECTS__
function _negative(params) {
    return _lt(0, params);
}
// nonpositive
// @__NO_SIDE_EFFECTS__
function _nonpositive(params) {
    return _lte(0, params);
}
// nonnegative
// @__NO_SIDE_EFFECTS__
function _nonnegative(params) {
    return _gte(0, params);
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
    return new $ZodCheckMultipleOf({
        check: "multiple_of",
        ...normalizeParams(params),
        value,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxSize(maximum, params) {
    return new checks.$ZodCheckMaxSize({
        check: "max_size",
        ...util.normalizeParams(params),
        maximum,
    });
}
// @__NO_SIDE_EFFECTS__
function _minSize(minimum, params) {
    return new checks.$ZodCheckMinSize({
        check: "min_size",
        ...util.normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _size(size, params) {
    return new checks.$ZodCheckSizeEquals({
        check: "size_equals",
        ...util.normalizeParams(params),
        size,
    });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
    const ch = new $ZodCheckMaxLength({
        check: "max_length",
        ...normalizeParams(params),
        maximum,
    });
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
    return new $ZodCheckMinLength({
        check: "min_length",
        ...normalizeParams(params),
        minimum,
    });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
    return new $ZodCheckLengthEquals({
        check: "length_equals",
        ...normalizeParams(params),
        length,
    });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
    return new $ZodCheckRegex({
        check: "string_format",
        format: "regex",
        ...normalizeParams(params),
        pattern,
    });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
    return new $ZodCheckLowerCase({
        check: "string_format",
        format: "lowercase",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
    return new $ZodCheckUpperCase({
        check: "string_format",
        format: "uppercase",
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
    return new $ZodCheckIncludes({
        check: "string_format",
        format: "includes",
        ...normalizeParams(params),
        includes,
    });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
    return new $ZodCheckStartsWith({
        check: "string_format",
        format: "starts_with",
        ...normalizeParams(params),
        prefix,
    });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
    return new $ZodCheckEndsWith({
        check: "string_format",
        format: "ends_with",
        ...normalizeParams(params),
        suffix,
    });
}
// @__NO_SIDE_EFFECTS__
function _property(property, schema, params) {
    return new checks.$ZodCheckProperty({
        check: "property",
        property,
        schema,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _properties(shape, params) {
    return new $ZodCheckProperties({
        check: "properties",
        shape,
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _mime(types, params) {
    return new checks.$ZodCheckMimeType({
        check: "mime_type",
        mime: types,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
    return new $ZodCheckOverwrite({
        check: "overwrite",
        tx,
    });
}
// normalize
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
    return _overwrite((input) => input.normalize(form));
}
// trim
// @__NO_SIDE_EFFECTS__
function _trim() {
    return _overwrite((input) => input.trim());
}
// toLowerCase
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
    return _overwrite((input) => input.toLowerCase());
}
// toUpperCase
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
    return _overwrite((input) => input.toUpperCase());
}
// slugify
// @__NO_SIDE_EFFECTS__
function _slugify() {
    return _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class, element, params) {
    return new Class({
        type: "array",
        element,
        // get element() {
        //   return element;
        // },
        ...normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _union(Class, options, params) {
    return new Class({
        type: "union",
        options,
        ...util.normalizeParams(params),
    });
}
function _xor(Class, options, params) {
    return new Class({
        type: "union",
        options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _discriminatedUnion(Class, discriminator, options, params) {
    return new Class({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _intersection(Class, left, right) {
    return new Class({
        type: "intersection",
        left,
        right,
    });
}
// export function _tuple(
//   Class: util.SchemaClass<schemas.$ZodTuple>,
//   items: [],
//   params?: string | $ZodTupleParams
// ): schemas.$ZodTuple<[], null>;
// @__NO_SIDE_EFFECTS__
function _tuple(Class, items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof schemas.$ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new Class({
        type: "tuple",
        items,
        rest,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _record(Class, keyType, valueType, params) {
    return new Class({
        type: "record",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _map(Class, keyType, valueType, params) {
    return new Class({
        type: "map",
        keyType,
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _set(Class, valueType, params) {
    return new Class({
        type: "set",
        valueType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _enum(Class, values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    // if (Array.isArray(values)) {
    //   for (const value of values) {
    //     entries[value] = value;
    //   }
    // } else {
    //   Object.assign(entries, values);
    // }
    // const entries: util.EnumLike = {};
    // for (const val of values) {
    //   entries[val] = val;
    // }
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function _nativeEnum(Class, entries, params) {
    return new Class({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _literal(Class, value, params) {
    return new Class({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _file(Class, params) {
    return new Class({
        type: "file",
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _transform(Class, fn) {
    return new Class({
        type: "transform",
        transform: fn,
    });
}
// @__NO_SIDE_EFFECTS__
function _optional(Class, innerType) {
    return new Class({
        type: "optional",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _nullable(Class, innerType) {
    return new Class({
        type: "nullable",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _default(Class, innerType, defaultValue) {
    return new Class({
        type: "default",
        innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : util.shallowClone(defaultValue);
        },
    });
}
// @__NO_SIDE_EFFECTS__
function _nonoptional(Class, innerType, params) {
    return new Class({
        type: "nonoptional",
        innerType,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _success(Class, innerType) {
    return new Class({
        type: "success",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _catch(Class, innerType, catchValue) {
    return new Class({
        type: "catch",
        innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : util.constantCatch(catchValue)),
    });
}
// @__NO_SIDE_EFFECTS__
function _pipe(Class, in_, out) {
    return new Class({
        type: "pipe",
        in: in_,
        out,
    });
}
// @__NO_SIDE_EFFECTS__
function _readonly(Class, innerType) {
    return new Class({
        type: "readonly",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _templateLiteral(Class, parts, params) {
    return new Class({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
// @__NO_SIDE_EFFECTS__
function _lazy(Class, getter) {
    return new Class({
        type: "lazy",
        getter,
    });
}
// @__NO_SIDE_EFFECTS__
function _promise(Class, innerType) {
    return new Class({
        type: "promise",
        innerType,
    });
}
// @__NO_SIDE_EFFECTS__
function _custom(Class, fn, _params) {
    const norm = util.normalizeParams(_params);
    norm.abort ?? (norm.abort = true); // default to abort:false
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...norm,
    });
    return schema;
}
// same as _custom but defaults to abort:false
// @__NO_SIDE_EFFECTS__
function _refine(Class, fn, _params) {
    const schema = new Class({
        type: "custom",
        check: "custom",
        fn: fn,
        ...normalizeParams(_params),
    });
    return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
    const ch = _check((payload) => {
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(util_issue(issue, payload.value, ch._zod.def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = ch);
                _issue.continue ?? (_issue.continue = !ch._zod.def.abort); // abort is always undefined, so this is always true...
                payload.issues.push(util_issue(_issue));
            }
        };
        return fn(payload.value, payload);
    }, params);
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
    const ch = new $ZodCheck({
        check: "custom",
        ...normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
// @__NO_SIDE_EFFECTS__
function describe(description) {
    const ch = new $ZodCheck({ check: "describe" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, description });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function meta(metadata) {
    const ch = new $ZodCheck({ check: "meta" });
    ch._zod.onattach = [
        (inst) => {
            const existing = globalRegistry.get(inst) ?? {};
            globalRegistry.add(inst, { ...existing, ...metadata });
        },
    ];
    ch._zod.check = () => { }; // no-op check
    return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
    const params = normalizeParams(_params);
    let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
    let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
    if (params.case !== "sensitive") {
        truthyArray = truthyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
        falsyArray = falsyArray.map((v) => (typeof v === "string" ? v.toLowerCase() : v));
    }
    const truthySet = new Set(truthyArray);
    const falsySet = new Set(falsyArray);
    const _Codec = Classes.Codec ?? $ZodCodec;
    const _Boolean = Classes.Boolean ?? $ZodBoolean;
    const _String = Classes.String ?? $ZodString;
    const stringSchema = new _String({ type: "string", error: params.error });
    const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
    const codec = new _Codec({
        type: "pipe",
        in: stringSchema,
        out: booleanSchema,
        transform: ((input, payload) => {
            let data = input;
            if (params.case !== "sensitive")
                data = data.toLowerCase();
            if (truthySet.has(data)) {
                return true;
            }
            else if (falsySet.has(data)) {
                return false;
            }
            else {
                payload.issues.push({
                    code: "invalid_value",
                    expected: "stringbool",
                    values: [...truthySet, ...falsySet],
                    input: payload.value,
                    inst: codec,
                    continue: false,
                });
                return {};
            }
        }),
        reverseTransform: ((input, _payload) => {
            if (input === true) {
                return truthyArray[0] || "true";
            }
            else {
                return falsyArray[0] || "false";
            }
        }),
        error: params.error,
    });
    codec._zod.bag.truthy = truthyArray;
    codec._zod.bag.falsy = falsyArray;
    codec._zod.bag.case = params.case ?? "insensitive";
    return codec;
}
// @__NO_SIDE_EFFECTS__
function _stringFormat(Class, format, fnOrRegex, _params = {}) {
    const params = util.normalizeParams(_params);
    const def = {
        check: "string_format",
        type: "string",
        format,
        fn: typeof fnOrRegex === "function" ? fnOrRegex : (val) => fnOrRegex.test(val),
        ...params,
    };
    if (fnOrRegex instanceof RegExp) {
        def.pattern = fnOrRegex;
    }
    const inst = new Class(def);
    return inst;
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/to-json-schema.js


function assignProps(target, ...sources) {
    for (const source of sources) {
        for (const key of Reflect.ownKeys(source)) {
            if (Object.prototype.propertyIsEnumerable.call(source, key)) {
                util_assignProp(target, key, source[key]);
            }
        }
    }
    return target;
}
// function initializeContext<T extends schemas.$ZodType>(inputs: JSONSchemaGeneratorParams<T>): ToJSONSchemaContext<T> {
//   return {
//     processor: inputs.processor,
//     metadataRegistry: inputs.metadata ?? globalRegistry,
//     target: inputs.target ?? "draft-2020-12",
//     unrepresentable: inputs.unrepresentable ?? "throw",
//   };
// }
function to_json_schema_initializeContext(params) {
    // Normalize target: convert old non-hyphenated versions to hyphenated versions
    let target = params?.target ?? "draft-2020-12";
    if (target === "draft-4")
        target = "draft-04";
    if (target === "draft-7")
        target = "draft-07";
    return {
        processors: params.processors ?? {},
        metadataRegistry: params?.metadata ?? globalRegistry,
        target,
        unrepresentable: params?.unrepresentable ?? "throw",
        override: params?.override ?? (() => { }),
        io: params?.io ?? "output",
        counter: 0,
        seen: new Map(),
        sharedDefsExtractedFor: undefined,
        sharedEmitDoneFor: undefined,
        cycles: params?.cycles ?? "ref",
        reused: params?.reused ?? "inline",
        intersections: [],
        deferred: [],
        external: params?.external ?? undefined,
    };
}
/**
 * Applies the `unrepresentable` setting at a site that has no JSON Schema equivalent. Throws
 * `message` unless the setting (or the handler's return value) says otherwise. Returns `true` if a
 * custom JSON Schema was written into `json`, in which case the caller must not write its own.
 */
function handleUnrepresentable(schema, ctx, json, params, message) {
    const result = typeof ctx.unrepresentable === "function"
        ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message })
        : ctx.unrepresentable;
    if (result === "any")
        return false;
    if (result === undefined || result === "throw")
        throw new Error(message);
    Object.assign(json, result);
    return true;
}
// never rename this back to `process`: bundler polyfills inject a top-level `const process` that a lexical declaration of the same name collides with (#6397)
function to_json_schema_processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
    var _a;
    const def = schema._zod.def;
    // check for schema in seens
    const seen = ctx.seen.get(schema);
    if (seen) {
        seen.count++;
        // check if cycle
        const isCycle = _params.schemaPath.includes(schema);
        if (isCycle) {
            seen.cycle = _params.path;
        }
        return seen.schema;
    }
    // initialize
    const result = { schema: {}, count: 1, cycle: undefined, path: _params.path };
    ctx.seen.set(schema, result);
    ctx.sharedDefsExtractedFor = undefined;
    ctx.sharedEmitDoneFor = undefined;
    // custom method overrides default behavior
    const overrideSchema = schema._zod.toJSONSchema?.();
    if (overrideSchema) {
        result.schema = overrideSchema;
    }
    else {
        const params = {
            ..._params,
            schemaPath: [..._params.schemaPath, schema],
            path: _params.path,
        };
        if (schema._zod.processJSONSchema) {
            schema._zod.processJSONSchema(ctx, result.schema, params);
        }
        else {
            const _json = result.schema;
            const processor = ctx.processors[def.type];
            if (!processor) {
                throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
            }
            processor(schema, ctx, _json, params);
        }
        const parent = schema._zod.parent;
        if (parent) {
            // Also set ref if processor didn't (for inheritance)
            if (!result.ref)
                result.ref = parent;
            to_json_schema_processSchema(parent, ctx, params);
            ctx.seen.get(parent).isParent = true;
        }
    }
    // metadata
    const meta = ctx.metadataRegistry.get(schema);
    if (meta)
        assignProps(result.schema, meta);
    if (ctx.io === "input" && isTransforming(schema)) {
        // examples/defaults only apply to output type of pipe
        delete result.schema.examples;
        delete result.schema.default;
    }
    // set prefault as default
    if (ctx.io === "input" && "_prefault" in result.schema)
        (_a = result.schema).default ?? (_a.default = result.schema._prefault);
    delete result.schema._prefault;
    // pulling fresh from ctx.seen in case it was overwritten
    const _result = ctx.seen.get(schema);
    return _result.schema;
}
/** @deprecated Renamed to `processSchema`. An export alias declares no binding, so it is safe to keep. */

// Escape a reference token for use in a JSON Pointer fragment (RFC 6901): `~` becomes `~0` and `/` becomes `~1`. The `~` replacement must run first.
function encodeJSONPointerSegment(segment) {
    return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function to_json_schema_extractDefs(ctx, schema
// params: EmitParams
) {
    // iterate over seen map;
    const root = ctx.seen.get(schema);
    if (!root)
        throw new Error("Unprocessed schema. This is a bug in Zod.");
    // With `external` set, every registered schema resolves through the external branch of `makeURI`, so the root branch below produces the same ref the external branch would — this pass is identical whichever schema it is called with, and only needs to run once.
    if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
        return;
    // Track ids to detect duplicates across different schemas
    const idToSchema = new Map();
    for (const entry of ctx.seen.entries()) {
        const id = ctx.metadataRegistry.get(entry[0])?.id;
        if (id) {
            const existing = idToSchema.get(id);
            if (existing && existing !== entry[0]) {
                throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
            }
            idToSchema.set(id, entry[0]);
        }
    }
    // returns a ref to the schema defId will be empty if the ref points to an external schema (or #)
    const makeURI = (entry) => {
        // comparing the seen objects because sometimes multiple schemas map to the same seen object. e.g. lazy
        // external is configured
        const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
        if (ctx.external) {
            const externalId = ctx.external.registry.get(entry[0])?.id; // ?? "__shared";// `__schema${ctx.counter++}`;
            // check if schema is in the external registry
            const uriGenerator = ctx.external.uri ?? ((id) => id);
            if (externalId) {
                return { ref: uriGenerator(externalId) };
            }
            // otherwise, add to __shared
            const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
            entry[1].defId = id; // set defId so it will be reused if needed
            return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
        }
        const uriPrefix = `#`;
        const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
        // an id-less root has nowhere to be extracted to, so it stays inline and self-references as `#`
        if (entry[1] === root && !entry[1].schema.id) {
            return { ref: uriPrefix };
        }
        // self-contained schema
        const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
        return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
    };
    // stored cached version in `def` property remove all properties, set $ref
    const extractToDef = (entry) => {
        // if the schema is already a reference, do not extract it
        if (entry[1].schema.$ref) {
            return;
        }
        const seen = entry[1];
        const { ref, defId } = makeURI(entry);
        seen.def = { ...seen.schema };
        // defId won't be set if the schema is a reference to an external schema or if the schema is the root schema
        if (defId)
            seen.defId = defId;
        // wipe away all properties except $ref
        const schema = seen.schema;
        for (const key in schema) {
            delete schema[key];
        }
        schema.$ref = ref;
    };
    // throw on cycles
    // break cycles
    if (ctx.cycles === "throw") {
        for (const entry of ctx.seen.entries()) {
            const seen = entry[1];
            if (seen.cycle) {
                throw new Error("Cycle detected: " +
                    `#/${seen.cycle?.join("/")}/<root>` +
                    '\n\nSet the `cycles` parameter to `"ref"` to resolve cyclical schemas with defs.');
            }
        }
    }
    // extract schemas into $defs
    for (const entry of ctx.seen.entries()) {
        const seen = entry[1];
        // convert root schema to # $ref
        if (schema === entry[0]) {
            extractToDef(entry); // this has special handling for the root schema
            continue;
        }
        // extract schemas that are in the external registry
        if (ctx.external) {
            const ext = ctx.external.registry.get(entry[0])?.id;
            if (schema !== entry[0] && ext) {
                extractToDef(entry);
                continue;
            }
        }
        // extract schemas with `id` meta
        const id = ctx.metadataRegistry.get(entry[0])?.id;
        if (id) {
            extractToDef(entry);
            continue;
        }
        // break cycles
        if (seen.cycle) {
            // any
            extractToDef(entry);
            continue;
        }
        // extract reused schemas
        if (seen.count > 1) {
            if (ctx.reused === "ref") {
                extractToDef(entry);
            }
        }
    }
    if (ctx.external)
        ctx.sharedDefsExtractedFor = ctx.external;
}
/** Rewrites `anyOf: [{type: "a"}, {type: "b"}]` to `type: ["a", "b"]`, which every JSON Schema draft treats as equivalent and most consumers render far better for the nullable case. Only branches that are a bare type assertion qualify — anything carrying a constraint, `$ref`, `const` or metadata is left alone. Runs after `flattenRef`, so a branch an override decorated or `$defs` extraction turned into a `$ref` is no longer bare and correctly stays in `anyOf`. `oneOf` is excluded: `integer` and `number` overlap, so "exactly one" and "at least one" are not the same there. OpenAPI 3.0 is excluded: its `type` must be a single string. */
function compactTypeUnion(schema) {
    const options = schema.anyOf;
    if (!Array.isArray(options) || options.length === 0 || schema.type !== undefined)
        return;
    const types = [];
    for (const option of options) {
        if (!option || typeof option !== "object")
            return;
        // A branch that is itself a compactible union folds into this one — nested `anyOf` and a flat `type` array say the same thing. Compacting it first also makes the result independent of the order this pass walks the seen map in.
        compactTypeUnion(option);
        const keys = Object.keys(option);
        if (keys.length !== 1 || keys[0] !== "type")
            return;
        const type = option.type;
        for (const member of Array.isArray(type) ? type : [type]) {
            if (typeof member !== "string")
                return;
            if (!types.includes(member))
                types.push(member);
        }
    }
    delete schema.anyOf;
    // A `type` array must be non-empty and unique (metaschema); a single member is spelled as a bare string.
    schema.type = types.length === 1 ? types[0] : types;
}
/** Keywords `foldIntersection` knows how to combine. Anything else — `$ref`, `patternProperties`,
 * an annotation like `description` — makes a member unfoldable, so a constraint this does not
 * understand leaves the `allOf` alone instead of being silently dropped or misattributed. */
const FOLDABLE_KEYS = new Set(["type", "properties", "required", "additionalProperties"]);
const UNION_KEYS = ["oneOf", "anyOf"];
/** A member's constraint on a key it does not declare itself. A `catchall` states one; `false`, an absent `additionalProperties`, and the empty schema a loose object emits state nothing. */
function undeclaredConstraint(member) {
    const extra = member.additionalProperties;
    if (extra === undefined || extra === false || typeof extra !== "object" || extra === null)
        return null;
    return Object.keys(extra).length ? extra : null;
}
/** Combines object members into the single object they describe together, or returns `null` if any of them carries a keyword outside {@link FOLDABLE_KEYS}. */
function foldObjects(members) {
    const objects = [];
    for (const member of members) {
        // A boolean subschema is legal JSON Schema and carries no keywords to fold.
        if (typeof member !== "object" || member.type !== "object")
            return null;
        for (const key in member) {
            if (!FOLDABLE_KEYS.has(key))
                return null;
        }
        objects.push(member);
    }
    const properties = {};
    const required = new Set();
    for (const object of objects) {
        for (const key in object.properties) {
            // `in` would report a `__proto__` key as already present via the prototype chain and skip it.
            if (Object.prototype.hasOwnProperty.call(properties, key))
                continue;
            // Every member constrains this key: the ones that declare it say how, and a `catchall` member constrains it too even though it does not name it. The key has to satisfy all of them, which is the same intersection one level down.
            const parts = [];
            for (const other of objects) {
                const part = other.properties?.[key] ?? undeclaredConstraint(other);
                if (part === null || part === undefined)
                    continue;
                if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
                    parts.push(part);
            }
            const merged = parts.length === 1
                ? parts[0]
                : (foldObjects(parts) ?? { allOf: parts });
            util_assignProp(properties, key, merged);
        }
        for (const key of object.required ?? [])
            required.add(key);
    }
    const folded = { type: "object", properties };
    if (required.size)
        folded.required = [...required];
    // A key no member declares is rejected only when every member rejects it, so the fold is closed only when every member is. Otherwise it carries whatever the `catchall` members demand of such a key.
    if (objects.every((object) => object.additionalProperties === false)) {
        folded.additionalProperties = false;
    }
    else {
        const constraints = [];
        for (const object of objects) {
            const constraint = undeclaredConstraint(object);
            if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
                constraints.push(constraint);
        }
        if (constraints.length === 1)
            folded.additionalProperties = constraints[0];
        else if (constraints.length > 1)
            folded.additionalProperties = { allOf: constraints };
    }
    return folded;
}
/** `additionalProperties` in an `allOf` member sees only that member's own `properties`, so two
 * closed object members reject each other's keys and the schema validates nothing. Zod's parser
 * pools the key sets instead — `handleIntersectionResults` reports a key as unrecognized only when
 * *every* side rejects it — so the emitted schema has to pool them too, and folding the members
 * into one object is the encoding that says so on every target.
 *
 * This runs from `finalize`, after `extractDefs`, which is what keeps it clear of the `$ref`
 * machinery: a member extracted into `$defs` is already a `$ref` by now and declines to fold, so it
 * keeps its reference and its own closedness rather than being inlined as a stale copy. */
function foldIntersection(json) {
    const allOf = json.allOf;
    if (!Array.isArray(allOf) || allOf.length < 2)
        return;
    // An `override` runs before this pass and may have written object keywords onto the intersection itself. Those are deliberate, so decline rather than overwrite them.
    for (const key of FOLDABLE_KEYS)
        if (key in json)
            return;
    // An intersection distributes over a union: `A & (X | Y)` is `(A & X) | (A & Y)`. Only the first union is distributed over; a second one stays among the members every branch folds against, where it fails the object check and declines the whole intersection rather than multiplying out.
    const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
    let folded = null;
    if (!unions.length) {
        folded = foldObjects(allOf);
    }
    else {
        const union = unions[0];
        const keyword = UNION_KEYS.find((k) => Array.isArray(union[k]));
        if (Object.keys(union).length !== 1)
            return;
        const rest = allOf.filter((m) => m !== union);
        const branches = union[keyword].map((branch) => foldObjects([...rest, branch]));
        if (branches.some((b) => !b))
            return;
        folded = { [keyword]: branches };
    }
    if (!folded)
        return;
    delete json.allOf;
    assignProps(json, folded);
}
function to_json_schema_finalize(ctx, schema) {
    const root = ctx.seen.get(schema);
    if (!root)
        throw new Error("Unprocessed schema. This is a bug in Zod.");
    // flatten refs - inherit properties from parent schemas
    const flattenRef = (zodSchema) => {
        const seen = ctx.seen.get(zodSchema);
        // already processed
        if (seen.ref === null)
            return;
        const schema = seen.def ?? seen.schema;
        const _cached = { ...schema };
        const ref = seen.ref;
        seen.ref = null; // prevent infinite recursion
        if (ref) {
            flattenRef(ref);
            const refSeen = ctx.seen.get(ref);
            const refSchema = refSeen.schema;
            // merge referenced schema into current
            if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
                // older drafts can't combine $ref with other properties
                schema.allOf = schema.allOf ?? [];
                schema.allOf.push(refSchema);
            }
            else {
                assignProps(schema, refSchema);
            }
            // restore child's own properties (child wins)
            assignProps(schema, _cached);
            const isParentRef = zodSchema._zod.parent === ref;
            // For parent chain, child is a refinement - remove parent-only properties
            if (isParentRef) {
                for (const key in schema) {
                    if (key === "$ref" || key === "allOf")
                        continue;
                    if (!(key in _cached)) {
                        delete schema[key];
                    }
                }
            }
            // When ref was extracted to $defs, remove properties that match the definition
            if (refSchema.$ref && refSeen.def) {
                for (const key in schema) {
                    if (key === "$ref" || key === "allOf")
                        continue;
                    if (key in refSeen.def && JSON.stringify(schema[key]) === JSON.stringify(refSeen.def[key])) {
                        delete schema[key];
                    }
                }
            }
        }
        // If parent was extracted (has $ref), propagate $ref to this schema. This handles cases like: readonly().meta({id}).describe() where processor sets ref to innerType but parent should be referenced
        const parent = zodSchema._zod.parent;
        if (parent && parent !== ref) {
            // Ensure parent is processed first so its def has inherited properties
            flattenRef(parent);
            const parentSeen = ctx.seen.get(parent);
            if (parentSeen?.schema.$ref) {
                schema.$ref = parentSeen.schema.$ref;
                // De-duplicate with parent's definition
                if (parentSeen.def) {
                    for (const key in schema) {
                        if (key === "$ref" || key === "allOf")
                            continue;
                        if (key in parentSeen.def && JSON.stringify(schema[key]) === JSON.stringify(parentSeen.def[key])) {
                            delete schema[key];
                        }
                    }
                }
            }
        }
        // execute overrides
        ctx.override({
            zodSchema: zodSchema,
            jsonSchema: schema,
            path: seen.path ?? [],
        });
    };
    // Flattening walks the whole map and clears each `ref` as it goes, so a second call over the same map is a no-op scan. Skip it outright once it has run for a registry conversion.
    if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
        for (const entry of [...ctx.seen.entries()].reverse()) {
            flattenRef(entry[0]);
        }
        if (ctx.target !== "openapi-3.0") {
            for (const entry of ctx.seen.entries()) {
                compactTypeUnion(entry[1].def ?? entry[1].schema);
            }
        }
        for (const rewrite of ctx.deferred)
            rewrite();
        // After flattening, every member that was extracted is a `$ref`, so the fold sees the final shape. A schema that inherits an intersection — through `z.lazy`, or any `ref` chain — holds the same `allOf` array, so fold by array identity to catch every copy.
        if (ctx.intersections.length) {
            const carriers = new Map();
            for (const seen of ctx.seen.values()) {
                for (const json of [seen.schema, seen.def]) {
                    const allOf = json?.allOf;
                    if (!Array.isArray(allOf))
                        continue;
                    const existing = carriers.get(allOf);
                    if (existing)
                        existing.push(json);
                    else
                        carriers.set(allOf, [json]);
                }
            }
            for (const allOf of ctx.intersections) {
                for (const json of carriers.get(allOf) ?? [])
                    foldIntersection(json);
            }
        }
    }
    const result = {};
    if (ctx.target === "draft-2020-12") {
        result.$schema = "https://json-schema.org/draft/2020-12/schema";
    }
    else if (ctx.target === "draft-07") {
        result.$schema = "http://json-schema.org/draft-07/schema#";
    }
    else if (ctx.target === "draft-04") {
        result.$schema = "http://json-schema.org/draft-04/schema#";
    }
    else if (ctx.target === "openapi-3.0") {
        // OpenAPI 3.0 schema objects should not include a $schema property
    }
    else {
        // Arbitrary string values are allowed but won't have a $schema property set
    }
    if (ctx.external?.uri) {
        const id = ctx.external.registry.get(schema)?.id;
        if (!id)
            throw new Error("Schema is missing an `id` property");
        result.$id = ctx.external.uri(id);
    }
    // when the root was extracted into $defs, `root.schema` is the `$ref` wrapper and `root.def` is the body that now lives under $defs
    assignProps(result, root.defId ? root.schema : (root.def ?? root.schema));
    // The `id` in `.meta()` is a Zod-specific registration tag used to extract schemas into $defs — it is not user-facing JSON Schema metadata. Strip it from the output body where it would otherwise leak. The id is preserved implicitly via the $defs key (and via $ref paths).
    const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
    if (rootMetaId !== undefined && result.id === rootMetaId)
        delete result.id;
    // build defs object. With `external`, `defs` is the shared object every schema writes into, so the same entries are reassigned on every call. Without it, `defs` is fresh per call and must be rebuilt.
    const defs = ctx.external?.defs ?? {};
    if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
        for (const entry of ctx.seen.entries()) {
            const seen = entry[1];
            if (seen.def && seen.defId) {
                if (seen.def.id === seen.defId)
                    delete seen.def.id;
                util_assignProp(defs, seen.defId, seen.def);
            }
        }
    }
    if (ctx.external)
        ctx.sharedEmitDoneFor = ctx.external;
    // set definitions in result
    if (ctx.external) {
    }
    else {
        if (Object.keys(defs).length > 0) {
            if (ctx.target === "draft-2020-12") {
                result.$defs = defs;
            }
            else {
                result.definitions = defs;
            }
        }
    }
    try {
        // this "finalizes" this schema and ensures all cycles are removed each call to finalize() is functionally independent though the seen map is shared
        const finalized = JSON.parse(JSON.stringify(result));
        Object.defineProperty(finalized, "~standard", {
            value: {
                ...schema["~standard"],
                jsonSchema: {
                    input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
                    output: createStandardJSONSchemaMethod(schema, "output", ctx.processors),
                },
            },
            enumerable: false,
            writable: false,
        });
        return finalized;
    }
    catch (_err) {
        throw new Error("Error converting schema to JSON.");
    }
}
function isTransforming(_schema, _ctx) {
    const ctx = _ctx ?? { seen: new Set() };
    if (ctx.seen.has(_schema))
        return false;
    ctx.seen.add(_schema);
    const def = _schema._zod.def;
    if (def.type === "transform")
        return true;
    if (def.type === "array")
        return isTransforming(def.element, ctx);
    if (def.type === "set")
        return isTransforming(def.valueType, ctx);
    if (def.type === "lazy")
        return isTransforming(def.getter(), ctx);
    if (def.type === "promise" ||
        def.type === "optional" ||
        def.type === "nonoptional" ||
        def.type === "nullable" ||
        def.type === "readonly" ||
        def.type === "default" ||
        def.type === "prefault" ||
        def.type === "catch") {
        return isTransforming(def.innerType, ctx);
    }
    if (def.type === "intersection") {
        return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
    }
    if (def.type === "record" || def.type === "map") {
        return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
    }
    if (def.type === "pipe") {
        if (_schema._zod.traits.has("$ZodCodec"))
            return true;
        return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
    }
    if (def.type === "object") {
        for (const key in def.shape) {
            if (isTransforming(def.shape[key], ctx))
                return true;
        }
        return false;
    }
    if (def.type === "union") {
        for (const option of def.options) {
            if (isTransforming(option, ctx))
                return true;
        }
        return false;
    }
    if (def.type === "tuple") {
        for (const item of def.items) {
            if (isTransforming(item, ctx))
                return true;
        }
        if (def.rest && isTransforming(def.rest, ctx))
            return true;
        return false;
    }
    return false;
}
/**
 * Creates a toJSONSchema method for a schema instance.
 * This encapsulates the logic of initializing context, processing, extracting defs, and finalizing.
 */
const createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
    const ctx = to_json_schema_initializeContext({ ...params, processors });
    to_json_schema_processSchema(schema, ctx);
    to_json_schema_extractDefs(ctx, schema);
    return to_json_schema_finalize(ctx, schema);
};
const createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
    const { libraryOptions, target } = params ?? {};
    const ctx = to_json_schema_initializeContext({ ...(libraryOptions ?? {}), target, io, processors });
    to_json_schema_processSchema(schema, ctx);
    to_json_schema_extractDefs(ctx, schema);
    return to_json_schema_finalize(ctx, schema);
};

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/json-schema-processors.js




const narrowMin = (agg, key, value) => {
    if (agg[key] === undefined || value > agg[key])
        agg[key] = value;
};
const narrowMax = (agg, key, value) => {
    if (agg[key] === undefined || value < agg[key])
        agg[key] = value;
};
const narrowBoth = (agg, value) => {
    narrowMin(agg, "minimum", value);
    narrowMax(agg, "maximum", value);
};
const addDivisor = (agg, value) => {
    agg.multipleOf ?? (agg.multipleOf = []);
    if (!agg.multipleOf.includes(value))
        agg.multipleOf.push(value);
};
const addPattern = (agg, pattern) => {
    agg.patterns ?? (agg.patterns = new Set());
    agg.patterns.add(pattern);
};
const intersectMime = (agg, mime) => {
    agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
// last-wins, matching the bag's historical write order; the flag keeps an integer format from being lost to a later float one
const setFormat = (agg, format) => {
    agg.format = format;
    if (format.includes("int"))
        agg.isInt = true;
};
const minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
const maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
const formatContributor = (ranges) => (agg, def) => {
    setFormat(agg, def.format);
    const [minimum, maximum] = ranges[def.format];
    narrowMin(agg, "minimum", minimum);
    narrowMax(agg, "maximum", maximum);
};
const contributors = {
    greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
    less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
    multiple_of: (agg, def) => addDivisor(agg, def.value),
    number_format: formatContributor(NUMBER_FORMAT_RANGES),
    bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
    min_length: minContributor,
    max_length: maxContributor,
    length_equals: (agg, def) => narrowBoth(agg, def.length),
    min_size: minContributor,
    max_size: maxContributor,
    size_equals: (agg, def) => narrowBoth(agg, def.size),
    string_format: (agg, def) => {
        setFormat(agg, def.format);
        if (def.pattern)
            addPattern(agg, def.pattern);
        if (def.format === "base64" || def.format === "base64url")
            agg.contentEncoding = def.format;
        if (def.local || def.precision === -1)
            agg.laxFormat = true;
    },
    mime_type: (agg, def) => intersectMime(agg, def.mime),
};
function aggregateChecks(schema) {
    const agg = {};
    const def = schema._zod.def;
    // a format schema is its own first check, same rule as $ZodType init
    const list = schema._zod.traits.has("$ZodCheck")
        ? [schema, ...(def.checks ?? [])]
        : (def.checks ?? []);
    for (const ch of list)
        contributors[ch._zod.def.check]?.(agg, ch._zod.def);
    // reconcile with the bag so third-party onattach contributions still land; first-party residue is never tighter than the fold, so merging it back is idempotent for one and additive for the other
    const bag = schema._zod.bag;
    if (bag.minimum !== undefined)
        narrowMin(agg, "minimum", bag.minimum);
    if (bag.exclusiveMinimum !== undefined)
        narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
    if (bag.maximum !== undefined)
        narrowMax(agg, "maximum", bag.maximum);
    if (bag.exclusiveMaximum !== undefined)
        narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
    if (bag.multipleOf !== undefined)
        addDivisor(agg, bag.multipleOf);
    if (bag.format !== undefined) {
        agg.format ?? (agg.format = bag.format);
        if (bag.format.includes("int"))
            agg.isInt = true;
    }
    if (bag.mime)
        intersectMime(agg, bag.mime);
    for (const pattern of bag.patterns ?? [])
        addPattern(agg, pattern);
    return agg;
}
const formatMap = {
    guid: "uuid",
    url: "uri",
    datetime: "date-time",
    json_string: "json-string",
    regex: "", // do not set
};
// ==================== SIMPLE TYPE PROCESSORS ====================
// the runtime patterns are lax so parse paths never overflow the regex stack; the emitted schema swaps in the exact block forms, which zod itself never executes
const exactPatterns = new Map([
    [base64Charset, base64],
    [base64urlCharset, base64url],
]);
const exactPattern = (p) => exactPatterns.get(p) ?? p;
const stringProcessor = (schema, ctx, _json, _params) => {
    const json = _json;
    json.type = "string";
    const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minLength = minimum;
    if (typeof maximum === "number")
        json.maxLength = maximum;
    // custom pattern overrides format
    if (format) {
        json.format = formatMap[format] ?? format;
        if (json.format === "")
            delete json.format; // empty format is not valid
        // `z.iso.time()` is never full-time, and `laxFormat` carries the datetime shapes that also accept what their keyword forbids
        if (format === "time" || laxFormat) {
            delete json.format;
        }
    }
    if (contentEncoding)
        json.contentEncoding = contentEncoding;
    if (patterns && patterns.size > 0) {
        const patternList = [...patterns].map(exactPattern);
        if (patternList.length === 1)
            json.pattern = patternList[0].source;
        else if (patternList.length > 1) {
            json.allOf = [
                ...patternList.map((regex) => ({
                    ...(ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0"
                        ? { type: "string" }
                        : {}),
                    pattern: regex.source,
                })),
            ];
        }
    }
};
const numberProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
    json.type = isInt ? "integer" : "number";
    // when both minimum and exclusiveMinimum exist, pick the more restrictive one
    const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
    const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
    const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
    if (exMin) {
        if (legacy) {
            json.minimum = exclusiveMinimum;
            json.exclusiveMinimum = true;
        }
        else {
            json.exclusiveMinimum = exclusiveMinimum;
        }
    }
    else if (typeof minimum === "number") {
        json.minimum = minimum;
    }
    if (exMax) {
        if (legacy) {
            json.maximum = exclusiveMaximum;
            json.exclusiveMaximum = true;
        }
        else {
            json.exclusiveMaximum = exclusiveMaximum;
        }
    }
    else if (typeof maximum === "number") {
        json.maximum = maximum;
    }
    if (multipleOf) {
        // JSON Schema requires a divisor strictly greater than zero, and a non-finite one does not survive JSON at all. A negative divisor accepts exactly what its absolute value accepts, so it still maps; zero, NaN and Infinity have no keyword form.
        const divisors = new Set();
        for (const divisor of multipleOf) {
            if (Number.isFinite(divisor) && divisor !== 0)
                divisors.add(Math.abs(divisor));
            else
                handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
        }
        // chained divisors are a conjunction the keyword cannot carry alone, so extras ride an allOf, same as stacked patterns
        const [first, ...rest] = divisors;
        if (first !== undefined)
            json.multipleOf = first;
        if (rest.length)
            json.allOf = [...(json.allOf ?? []), ...rest.map((m) => ({ multipleOf: m }))];
    }
};
const booleanProcessor = (_schema, _ctx, json, _params) => {
    json.type = "boolean";
};
const bigintProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
const symbolProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Symbols cannot be represented in JSON Schema");
};
const nullProcessor = (_schema, ctx, json, _params) => {
    if (ctx.target === "openapi-3.0") {
        json.type = "string";
        json.nullable = true;
        json.enum = [null];
    }
    else {
        json.type = "null";
    }
};
const undefinedProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Undefined cannot be represented in JSON Schema");
};
const voidProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Void cannot be represented in JSON Schema");
};
const neverProcessor = (_schema, _ctx, json, _params) => {
    json.not = {};
};
const anyProcessor = (_schema, _ctx, _json, _params) => {
    // empty schema accepts anything
};
const unknownProcessor = (_schema, _ctx, _json, _params) => {
    // empty schema accepts anything
};
const dateProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
};
const enumProcessor = (schema, _ctx, json, _params) => {
    const def = schema._zod.def;
    const values = getEnumValues(def.entries);
    // an empty enum accepts nothing, same as z.never()
    if (values.length === 0) {
        json.not = {};
        return;
    }
    // Number enums can have both string and number values
    if (values.every((v) => typeof v === "number"))
        json.type = "number";
    if (values.every((v) => typeof v === "string"))
        json.type = "string";
    json.enum = values;
};
const literalProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    // a literal with no values accepts nothing, same as z.never()
    if (def.values.length === 0) {
        json.not = {};
        return;
    }
    const vals = [];
    for (const val of def.values) {
        if (val === undefined) {
            // a custom schema replaces the whole literal, so there is nothing left to accumulate
            if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
                return;
            // otherwise do not add to vals
        }
        else if (typeof val === "bigint") {
            if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
                return;
            vals.push(Number(val));
        }
        else {
            vals.push(val);
        }
    }
    if (vals.length === 0) {
        // do nothing (an undefined literal was stripped)
    }
    else if (vals.length === 1) {
        const val = vals[0];
        json.type = val === null ? "null" : typeof val;
        if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
            json.enum = [val];
        }
        else {
            json.const = val;
        }
    }
    else {
        if (vals.every((v) => typeof v === "number"))
            json.type = "number";
        if (vals.every((v) => typeof v === "string"))
            json.type = "string";
        if (vals.every((v) => typeof v === "boolean"))
            json.type = "boolean";
        if (vals.every((v) => v === null))
            json.type = "null";
        json.enum = vals;
    }
};
const nanProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "NaN cannot be represented in JSON Schema");
};
const templateLiteralProcessor = (schema, _ctx, json, _params) => {
    const _json = json;
    const pattern = schema._zod.pattern;
    if (!pattern)
        throw new Error("Pattern not found in template literal");
    _json.type = "string";
    _json.pattern = pattern.source;
};
const fileProcessor = (schema, _ctx, json, _params) => {
    const _json = json;
    _json.type = "string";
    _json.format = "binary";
    _json.contentEncoding = "binary";
    const { minimum, maximum, mime } = aggregateChecks(schema);
    if (minimum !== undefined)
        _json.minLength = minimum;
    if (maximum !== undefined)
        _json.maxLength = maximum;
    if (!mime)
        return;
    // an empty intersection means the mime checks share no value, so nothing passes at runtime; `anyOf` must be non-empty, so the false schema is `not: {}`
    if (mime.length === 0)
        _json.not = {};
    else if (mime.length === 1)
        _json.contentMediaType = mime[0];
    // only contentMediaType differs, so the shared props stay at the root
    else
        _json.anyOf = mime.map((m) => ({ contentMediaType: m }));
};
const successProcessor = (_schema, _ctx, json, _params) => {
    json.type = "boolean";
};
const customProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
const functionProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Function types cannot be represented in JSON Schema");
};
const transformProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
const mapProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Map cannot be represented in JSON Schema");
};
const setProcessor = (schema, ctx, json, params) => {
    handleUnrepresentable(schema, ctx, json, params, "Set cannot be represented in JSON Schema");
};
// ==================== COMPOSITE TYPE PROCESSORS ====================
const arrayProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    const { minimum, maximum } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minItems = minimum;
    if (typeof maximum === "number")
        json.maxItems = maximum;
    json.type = "array";
    json.items = to_json_schema_processSchema(def.element, ctx, {
        ...params,
        path: [...params.path, "items"],
    });
};
// Transform and catch set `optin = "optional"` at runtime so the parser lets them observe an
// absent key, but their declared input type stays required. An input JSON Schema describes the
// declared type, so resolve past them to the schema that actually carries the optionality.
// Used by both `objectProcessor` (for `required`) and `tupleProcessor` (for `minItems`); see
// wiki/optionality.md, "The JSON Schema emitter reads the *static* value".
function inputOptin(schema) {
    const def = schema._zod.def;
    if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
        return inputOptin(def.out);
    }
    if (def.type === "catch") {
        return inputOptin(def.innerType);
    }
    return schema._zod.optin;
}
const objectProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    const shape = def.shape;
    // dropping it while still emitting `additionalProperties: false` would emit a schema that rejects data this one requires
    const symbolKeys = Object.getOwnPropertySymbols(shape);
    if (symbolKeys.length &&
        handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
        return;
    }
    json.type = "object";
    json.properties = {};
    for (const key in shape) {
        // assignProp so a __proto__ key becomes an own property instead of hitting the inherited setter on the plain {} we build into
        util_assignProp(json.properties, key, to_json_schema_processSchema(shape[key], ctx, {
            ...params,
            path: [...params.path, "properties", key],
        }));
    }
    // required keys
    const requiredKeys = [];
    for (const key of Object.keys(shape)) {
        const field = def.shape[key];
        if (ctx.io === "input" ? inputOptin(field) === undefined : field._zod.optout === undefined) {
            requiredKeys.push(key);
        }
    }
    if (requiredKeys.length > 0) {
        json.required = requiredKeys;
    }
    // catchall
    if (def.catchall?._zod.def.type === "never") {
        // strict
        json.additionalProperties = false;
    }
    else if (!def.catchall) {
        // regular
        if (ctx.io === "output")
            json.additionalProperties = false;
    }
    else if (def.catchall) {
        json.additionalProperties = to_json_schema_processSchema(def.catchall, ctx, {
            ...params,
            path: [...params.path, "additionalProperties"],
        });
    }
};
const unionProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    // Exclusive unions (inclusive === false) use oneOf (exactly one match) instead of anyOf (one or more matches). This includes both z.xor() and discriminated unions
    const isExclusive = def.inclusive === false;
    const options = def.options.map((x, i) => to_json_schema_processSchema(x, ctx, {
        ...params,
        path: [...params.path, isExclusive ? "oneOf" : "anyOf", i],
    }));
    if (isExclusive) {
        json.oneOf = options;
    }
    else {
        json.anyOf = options;
    }
};
const intersectionProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    const a = to_json_schema_processSchema(def.left, ctx, {
        ...params,
        path: [...params.path, "allOf", 0],
    });
    const b = to_json_schema_processSchema(def.right, ctx, {
        ...params,
        path: [...params.path, "allOf", 1],
    });
    const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
    const allOf = [
        ...(isSimpleIntersection(a) ? a.allOf : [a]),
        ...(isSimpleIntersection(b) ? b.allOf : [b]),
    ];
    json.allOf = allOf;
    // Recorded innermost first, so a nested intersection has already folded by the time this one is considered. The array is the handle rather than the schema, because a wrapper that inherits this schema shares the same array; `finalize` folds every object holding it. See `foldIntersection`.
    ctx.intersections.push(allOf);
};
const tupleProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    json.type = "array";
    const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
    const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
    const prefixItems = def.items.map((x, i) => to_json_schema_processSchema(x, ctx, {
        ...params,
        path: [...params.path, prefixPath, i],
    }));
    const rest = def.rest
        ? to_json_schema_processSchema(def.rest, ctx, {
            ...params,
            path: [...params.path, restPath, ...(ctx.target === "openapi-3.0" ? [def.items.length] : [])],
        })
        : null;
    let minItems = def.items.length;
    while (minItems > 0) {
        const item = def.items[minItems - 1];
        const optional = ctx.io === "input" ? inputOptin(item) !== undefined : item._zod.optout === "optional";
        if (!optional)
            break;
        minItems--;
    }
    const maxItems = def.items.length;
    const isClosed = !def.rest;
    if (ctx.target === "draft-2020-12") {
        json.prefixItems = prefixItems;
        if (isClosed) {
            json.items = false;
        }
        else if (rest) {
            json.items = rest;
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    else if (ctx.target === "openapi-3.0") {
        json.items = {
            anyOf: prefixItems,
        };
        if (rest) {
            json.items.anyOf.push(rest);
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    else {
        json.items = prefixItems;
        if (isClosed) {
            json.additionalItems = false;
        }
        else if (rest) {
            json.additionalItems = rest;
        }
        if (minItems > 0)
            json.minItems = minItems;
        if (isClosed)
            json.maxItems = maxItems;
    }
    // explicit user-defined length checks take precedence
    const { minimum, maximum } = aggregateChecks(schema);
    if (typeof minimum === "number")
        json.minItems = minimum;
    if (typeof maximum === "number")
        json.maxItems = maximum;
};
/** JSON object keys are always strings, so a numeric record key schema is re-expressed over the
 * numeric-string form the record parser matches. Deferred to `finalize`, after the flatten: a key
 * behind a wrapper only carries its own `type` before then, and a union key only has its branches.
 *
 * A numeric bound cannot apply to a property name, so `minimum` and its siblings are dropped rather
 * than carried over: keeping them beside `type: "string"` reproduces the match-nothing schema this
 * exists to fix. A key that carries one therefore emits wider than the record parses — `z.record(z.number().min(5), V)`
 * accepts `"3"` — which is the deliberate trade, since throwing on it would reject an ordinary schema
 * outright. */
function stringifyKeyNames(bySchema, json, visited) {
    // an extracted key that rewrites cannot go on sharing its definition — the string form a key position needs is not the number form every other reference wants — so it inlines. One that does not rewrite keeps the `$ref`.
    if (json.$ref) {
        // a recursive key holds its own reference inside its definition, so a node already on the path is left alone rather than resolved again
        if (visited.has(json))
            return json;
        visited.add(json);
        const def = bySchema.get(json)?.def;
        if (!def)
            return json;
        const inlined = stringifyKeyNames(bySchema, def, visited);
        return inlined === def ? json : inlined;
    }
    for (const keyword of ["anyOf", "oneOf"]) {
        const branches = json[keyword];
        if (!Array.isArray(branches))
            continue;
        const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
        // rebuilding regardless would detach a key that had nothing to re-express, dropping its `$ref` and leaking the internal `id`
        if (mapped.some((branch, i) => branch !== branches[i]))
            json = { ...json, [keyword]: mapped };
    }
    // a member that already admits a string leaves the key unconstrained, so the node's own type re-expresses only when every member is numeric
    const types = Array.isArray(json.type) ? json.type : [json.type];
    const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
    // a heterogeneous key carries no type at all, so its numeric members are caught here instead
    const values = json.enum ?? (json.const !== undefined ? [json.const] : undefined);
    if (!numericType && !values?.some((v) => typeof v === "number"))
        return json;
    const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
    if (rest.enum)
        rest.enum = rest.enum.map((v) => (typeof v === "number" ? String(v) : v));
    else if (typeof rest.const === "number")
        rest.const = String(rest.const);
    // a heterogeneous key keeps its absent type: the stringified members already say what a key may be
    if (!numericType)
        return rest;
    rest.type = "string";
    if (!values)
        rest.pattern = (types.includes("number") ? number : integer).source;
    return rest;
}
/** Every record of one conversion, so the carriers are found in a single pass rather than once per record. */
const pendingRecords = new WeakMap();
function rewriteKeyNames(ctx) {
    // an extracted key is resolved by the object `extractToDef` left in its place, so the map is built once rather than searched per reference. `_zod.toJSONSchema` can hand the same object to two schemas, so the first entry carrying a body wins, as a search would have found it.
    const bySchema = new Map();
    for (const entry of ctx.seen.values()) {
        if (entry.def && !bySchema.has(entry.schema))
            bySchema.set(entry.schema, entry);
    }
    const rewrites = new Map();
    for (const record of pendingRecords.get(ctx) ?? []) {
        const seen = ctx.seen.get(record);
        const names = (seen?.def ?? seen?.schema)?.propertyNames;
        if (!names || names === true || rewrites.has(names))
            continue;
        const rewritten = stringifyKeyNames(bySchema, names, new Set());
        if (rewritten !== names)
            rewrites.set(names, rewritten);
    }
    if (!rewrites.size)
        return;
    // the flatten has already copied each record's own properties onto every wrapper by reference, and an extracted body is another such copy, so every carrier holding a rewritten key is updated together
    for (const entry of ctx.seen.values()) {
        for (const carrier of [entry.schema, entry.def]) {
            const rewritten = carrier && rewrites.get(carrier.propertyNames);
            if (rewritten)
                carrier.propertyNames = rewritten;
        }
    }
}
const recordProcessor = (schema, ctx, _json, params) => {
    const json = _json;
    const def = schema._zod.def;
    json.type = "object";
    // For looseRecord with regex patterns, use patternProperties. This correctly represents "only validate keys matching the pattern" semantics and composes well with allOf (intersections)
    const keyType = def.keyType;
    const patterns = aggregateChecks(keyType).patterns;
    if (def.mode === "loose" && patterns && patterns.size > 0) {
        // Use patternProperties for looseRecord with regex patterns
        const valueSchema = to_json_schema_processSchema(def.valueType, ctx, {
            ...params,
            path: [...params.path, "patternProperties", "*"],
        });
        json.patternProperties = {};
        for (const pattern of patterns) {
            util_assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
        }
    }
    else {
        // Default behavior: use propertyNames + additionalProperties
        if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
            json.propertyNames = to_json_schema_processSchema(def.keyType, ctx, {
                ...params,
                path: [...params.path, "propertyNames"],
            });
            let pending = pendingRecords.get(ctx);
            if (!pending) {
                pending = [];
                pendingRecords.set(ctx, pending);
                ctx.deferred.push(() => rewriteKeyNames(ctx));
            }
            pending.push(schema);
        }
        json.additionalProperties = to_json_schema_processSchema(def.valueType, ctx, {
            ...params,
            path: [...params.path, "additionalProperties"],
        });
    }
    // Add required for keys with discrete values (enum, literal, etc.)
    const keyValues = keyType._zod.values;
    // Every key shares one value schema, so an optional-in value makes the whole key set omittable on input. Output keeps them: the exhaustive branch assigns every key, even one whose value came back undefined.
    const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== undefined;
    if (keyValues && !def.partial && !omittableOnInput) {
        const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
        if (validKeyValues.length > 0) {
            json.required = validKeyValues.map(String);
        }
    }
};
const nullableProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    const inner = to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    if (ctx.target === "openapi-3.0") {
        seen.ref = def.innerType;
        json.nullable = true;
    }
    else {
        json.anyOf = [inner, { type: "null" }];
    }
};
const nonoptionalProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
/** Round-trips a default value through JSON so the emitted schema is guaranteed to be valid JSON.
 * A BigInt has no reliable encoding, so it goes through `unrepresentable` like any other
 * unrepresentable value. Returns a sentinel when the caller must not write a default of its own. */
const UNREPRESENTABLE_DEFAULT = Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
    let unrepresentable = false;
    const serialized = JSON.stringify(value, (_, val) => {
        if (typeof val !== "bigint")
            return val;
        unrepresentable = true;
        return null;
    });
    if (!unrepresentable)
        return JSON.parse(serialized);
    handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
    return UNREPRESENTABLE_DEFAULT;
}
const defaultProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
    if (value !== UNREPRESENTABLE_DEFAULT)
        json.default = value;
};
const prefaultProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    if (ctx.io !== "input")
        return;
    const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
    if (value !== UNREPRESENTABLE_DEFAULT)
        json._prefault = value;
};
const catchProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    let catchValue;
    try {
        catchValue = def.catchValue(undefined);
    }
    catch {
        handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
        return;
    }
    json.default = catchValue;
};
const pipeProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    const inIsTransform = def.in._zod.traits.has("$ZodTransform");
    const innerType = ctx.io === "input" ? (inIsTransform ? def.out : def.in) : def.out;
    to_json_schema_processSchema(innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = innerType;
};
const readonlyProcessor = (schema, ctx, json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
    json.readOnly = true;
};
const promiseProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
const optionalProcessor = (schema, ctx, _json, params) => {
    const def = schema._zod.def;
    to_json_schema_processSchema(def.innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = def.innerType;
};
const lazyProcessor = (schema, ctx, _json, params) => {
    const innerType = schema._zod.innerType;
    to_json_schema_processSchema(innerType, ctx, params);
    const seen = ctx.seen.get(schema);
    seen.ref = innerType;
};
// ==================== ALL PROCESSORS ====================
const allProcessors = {
    string: stringProcessor,
    number: numberProcessor,
    boolean: booleanProcessor,
    bigint: bigintProcessor,
    symbol: symbolProcessor,
    null: nullProcessor,
    undefined: undefinedProcessor,
    void: voidProcessor,
    never: neverProcessor,
    any: anyProcessor,
    unknown: unknownProcessor,
    date: dateProcessor,
    enum: enumProcessor,
    literal: literalProcessor,
    nan: nanProcessor,
    template_literal: templateLiteralProcessor,
    file: fileProcessor,
    success: successProcessor,
    custom: customProcessor,
    function: functionProcessor,
    transform: transformProcessor,
    map: mapProcessor,
    set: setProcessor,
    array: arrayProcessor,
    object: objectProcessor,
    union: unionProcessor,
    intersection: intersectionProcessor,
    tuple: tupleProcessor,
    record: recordProcessor,
    nullable: nullableProcessor,
    nonoptional: nonoptionalProcessor,
    default: defaultProcessor,
    prefault: prefaultProcessor,
    catch: catchProcessor,
    pipe: pipeProcessor,
    readonly: readonlyProcessor,
    promise: promiseProcessor,
    optional: optionalProcessor,
    lazy: lazyProcessor,
};
function toJSONSchema(input, params) {
    if ("_idmap" in input) {
        // Registry case
        const registry = input;
        const ctx = initializeContext({ ...params, processors: allProcessors });
        const defs = {};
        // First pass: process all schemas to build the seen map
        for (const entry of registry._idmap.entries()) {
            const [_, schema] = entry;
            processSchema(schema, ctx);
        }
        const schemas = {};
        const external = {
            registry,
            uri: params?.uri,
            defs,
        };
        // Update the context with external configuration
        ctx.external = external;
        // Second pass: emit each schema
        for (const entry of registry._idmap.entries()) {
            const [key, schema] = entry;
            extractDefs(ctx, schema);
            assignProp(schemas, key, finalize(ctx, schema));
        }
        if (Object.keys(defs).length > 0) {
            const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
            schemas.__shared = {
                [defsSegment]: defs,
            };
        }
        return { schemas };
    }
    // Single schema case
    const ctx = initializeContext({ ...params, processors: allProcessors });
    processSchema(input, ctx);
    extractDefs(ctx, input);
    return finalize(ctx, input);
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/locales/en.js

const error = () => {
    const Sizable = {
        string: { unit: "characters", verb: "to have" },
        file: { unit: "bytes", verb: "to have" },
        array: { unit: "items", verb: "to have" },
        set: { unit: "items", verb: "to have" },
        map: { unit: "entries", verb: "to have" },
    };
    function getSizing(origin) {
        return Sizable[origin] ?? null;
    }
    const FormatDictionary = {
        regex: "input",
        email: "email address",
        url: "URL",
        emoji: "emoji",
        uuid: "UUID",
        uuidv4: "UUIDv4",
        uuidv6: "UUIDv6",
        nanoid: "nanoid",
        guid: "GUID",
        cuid: "cuid",
        cuid2: "cuid2",
        ulid: "ULID",
        xid: "XID",
        ksuid: "KSUID",
        datetime: "ISO datetime",
        date: "ISO date",
        time: "ISO time",
        duration: "ISO duration",
        ipv4: "IPv4 address",
        ipv6: "IPv6 address",
        mac: "MAC address",
        cidrv4: "IPv4 range",
        cidrv6: "IPv6 range",
        base64: "base64-encoded string",
        base64url: "base64url-encoded string",
        json_string: "JSON string",
        e164: "E.164 number",
        currency_code: "currency code",
        credit_card: "credit card number",
        iban: "IBAN",
        jwt: "JWT",
        template_literal: "input",
    };
    // type names: missing keys = do not translate (use raw value via ?? fallback)
    const TypeDictionary = {
        // Compatibility: "nan" -> "NaN" for display
        nan: "NaN",
        // All other type names omitted - they fall back to raw values via ?? operator
    };
    function getTypeName(type, input) {
        if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
            return String(input);
        }
        return TypeDictionary[type] ?? type;
    }
    return (issue) => {
        switch (issue.code) {
            case "invalid_type": {
                const expected = getTypeName(issue.expected);
                const receivedType = parsedType(issue.input);
                const received = getTypeName(receivedType, issue.input);
                return `Invalid input: expected ${expected}, received ${received}`;
            }
            case "invalid_value":
                if (issue.values.length === 1)
                    return `Invalid input: expected ${stringifyPrimitive(issue.values[0])}`;
                return `Invalid option: expected one of ${joinValues(issue.values, "|")}`;
            case "too_big": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? "<=" : "<";
                const sizing = getSizing(issue.origin);
                if (sizing)
                    return `Too big: expected ${issue.origin ?? "value"} to have ${adj}${issue.maximum.toString()} ${sizing.unit ?? "elements"}`;
                return `Too big: expected ${issue.origin ?? "value"} to be ${adj}${issue.maximum.toString()}`;
            }
            case "too_small": {
                const adj = issue.exact ? "exactly " : issue.inclusive ? ">=" : ">";
                const sizing = getSizing(issue.origin);
                if (sizing) {
                    return `Too small: expected ${issue.origin} to have ${adj}${issue.minimum.toString()} ${sizing.unit}`;
                }
                return `Too small: expected ${issue.origin} to be ${adj}${issue.minimum.toString()}`;
            }
            case "invalid_format": {
                const _issue = issue;
                if (_issue.format === "starts_with") {
                    return `Invalid string: must start with "${_issue.prefix}"`;
                }
                if (_issue.format === "ends_with")
                    return `Invalid string: must end with "${_issue.suffix}"`;
                if (_issue.format === "includes")
                    return `Invalid string: must include "${_issue.includes}"`;
                if (_issue.format === "regex")
                    return `Invalid string: must match pattern ${_issue.pattern}`;
                return `Invalid ${FormatDictionary[_issue.format] ?? issue.format}`;
            }
            case "not_multiple_of":
                return `Invalid number: must be a multiple of ${issue.divisor}`;
            case "unrecognized_keys":
                return `Unrecognized key${issue.keys.length > 1 ? "s" : ""}: ${joinValues(issue.keys, ", ")}`;
            case "invalid_key":
                return `Invalid key in ${issue.origin}`;
            case "invalid_union":
                if (issue.options && Array.isArray(issue.options) && issue.options.length > 0) {
                    const opts = issue.options.map((o) => `'${o}'`).join(" | ");
                    return `Invalid discriminator value. Expected ${opts}`;
                }
                if (issue.inclusive === false) {
                    return "Invalid input: more than one option matched";
                }
                return "Invalid input";
            case "invalid_element":
                return `Invalid value in ${issue.origin}`;
            default:
                return `Invalid input`;
        }
    };
};
/* harmony default export */ function en() {
    return {
        localeError: error(),
    };
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/errors.js


/* Computing the message eagerly is expensive (pretty-printed JSON of all
 * issues), so defer it until first read. The accessor functions and
 * descriptors are shared across instances to keep error construction
 * cheap; the computed message is cached on the internals object. The
 * setter preserves plain assignment semantics for consumers that
 * overwrite `message`. */
function _getMessage() {
    const internals = this._zod;
    internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
    return internals.message;
}
function _setMessage(value) {
    this._zod.message = value;
}
const _messageDesc = {
    get: _getMessage,
    set: _setMessage,
    enumerable: true,
    configurable: true,
};
const _issuesDesc = { value: undefined, enumerable: false };
/* Prototypes that already carry the lazy `toString`. Seeded with the
 * intrinsics so that `init` on a foreign object — it accepts any object —
 * can never install an accessor onto a prototype we do not own. */
const _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
const initializer = (inst, def) => {
    inst.name = "$ZodError";
    // `_zod` is already non-enumerable: $constructor's init defined it with this same descriptor
    _issuesDesc.value = def;
    Object.defineProperty(inst, "issues", _issuesDesc);
    // Clear the shared slot; a retained `value` pins the last error's issues.
    _issuesDesc.value = undefined;
    Object.defineProperty(inst, "message", _messageDesc);
    /* `toString` lives as a non-enumerable lazy getter on the shared
     * prototype; on first access it caches a per-instance closure so
     * detached usage still works. */
    const proto = Object.getPrototypeOf(inst);
    if (!_installedToString.has(proto)) {
        _installedToString.add(proto);
        Object.defineProperty(proto, "toString", {
            configurable: true,
            enumerable: false,
            get() {
                const value = () => this.message;
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
                return value;
            },
            set(value) {
                Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
            },
        });
    }
};
const $ZodError = $constructor("$ZodError", initializer);
const $ZodRealError = $constructor("$ZodError", initializer, undefined, {
    Parent: Error,
});
/** Get-or-create `obj[key]` as an own data property. A path segment naming an inherited member
 * ("toString", "constructor") would otherwise read through to the prototype, and assigning
 * "__proto__" would hit the setter instead of creating a key. */
function node(obj, key, make) {
    if (!Object.prototype.hasOwnProperty.call(obj, key)) {
        if (key === "__proto__") {
            Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
        }
        else {
            obj[key] = make();
        }
    }
    return obj[key];
}
function flattenError(error, mapper = (issue) => issue.message) {
    const fieldErrors = {};
    const formErrors = [];
    for (const sub of error.issues) {
        if (sub.path.length > 0) {
            node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
        }
        else {
            formErrors.push(mapper(sub));
        }
    }
    return { formErrors, fieldErrors };
}
function formatError(error, mapper = (issue) => issue.message) {
    const fieldErrors = { _errors: [] };
    const processError = (error, path = []) => {
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    fieldErrors._errors.push(mapper(issue));
                }
                else {
                    let curr = fieldErrors;
                    let i = 0;
                    while (i < fullpath.length) {
                        const el = fullpath[i];
                        const terminal = i === fullpath.length - 1;
                        // `_errors` is reserved by this legacy format, so merge a matching path segment into the current node instead of treating its array as a child.
                        if (el === "_errors") {
                            if (terminal)
                                curr._errors.push(mapper(issue));
                            i++;
                            continue;
                        }
                        // A path element may collide with an inherited property name such as
                        // "__proto__" or "constructor". Truthiness checks read the prototype
                        // (so no node is created, then ._errors.push throws), and bracket
                        // assignment of "__proto__" hits the setter instead of creating an
                        // own key. Guard the read with hasOwnProperty and create the node
                        // with defineProperty so any path element becomes a real own key.
                        if (!Object.prototype.hasOwnProperty.call(curr, el)) {
                            Object.defineProperty(curr, el, {
                                value: { _errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        const node = curr[el];
                        if (terminal) {
                            node._errors.push(mapper(issue));
                        }
                        curr = node;
                        i++;
                    }
                }
            }
        }
    };
    processError(error);
    return fieldErrors;
}
function treeifyError(error, mapper = (issue) => issue.message) {
    const result = { errors: [] };
    const processError = (error, path = []) => {
        var _a;
        for (const issue of error.issues) {
            if (issue.code === "invalid_union" && issue.errors.length) {
                // regular union error
                issue.errors.map((issues) => processError({ issues }, [...path, ...issue.path]));
            }
            else if (issue.code === "invalid_key") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else if (issue.code === "invalid_element") {
                processError({ issues: issue.issues }, [...path, ...issue.path]);
            }
            else {
                const fullpath = [...path, ...issue.path];
                if (fullpath.length === 0) {
                    result.errors.push(mapper(issue));
                    continue;
                }
                let curr = result;
                let i = 0;
                while (i < fullpath.length) {
                    const el = fullpath[i];
                    const terminal = i === fullpath.length - 1;
                    if (typeof el === "string") {
                        curr.properties ?? (curr.properties = {});
                        // el may collide with an inherited property name ("__proto__",
                        // "constructor", ...); ??= reads the prototype so the node is never
                        // created and curr.errors.push throws. Guard with hasOwnProperty and
                        // create the node with defineProperty so "__proto__" becomes a real
                        // own key rather than invoking the prototype setter.
                        if (!Object.prototype.hasOwnProperty.call(curr.properties, el)) {
                            Object.defineProperty(curr.properties, el, {
                                value: { errors: [] },
                                enumerable: true,
                                writable: true,
                                configurable: true,
                            });
                        }
                        curr = curr.properties[el];
                    }
                    else {
                        curr.items ?? (curr.items = []);
                        (_a = curr.items)[el] ?? (_a[el] = { errors: [] });
                        curr = curr.items[el];
                    }
                    if (terminal) {
                        curr.errors.push(mapper(issue));
                    }
                    i++;
                }
            }
        }
    };
    processError(error);
    return result;
}
/** Format a ZodError as a human-readable string in the following form.
 *
 * From
 *
 * ```ts
 * ZodError {
 *   issues: [
 *     {
 *       expected: 'string',
 *       code: 'invalid_type',
 *       path: [ 'username' ],
 *       message: 'Invalid input: expected string'
 *     },
 *     {
 *       expected: 'number',
 *       code: 'invalid_type',
 *       path: [ 'favoriteNumbers', 1 ],
 *       message: 'Invalid input: expected number'
 *     }
 *   ];
 * }
 * ```
 *
 * to
 *
 * ```
 * username
 *   ✖ Expected number, received string at "username
 * favoriteNumbers[0]
 *   ✖ Invalid input: expected number
 * ```
 */
function toDotPath(_path) {
    const segs = [];
    const path = _path.map((seg) => (typeof seg === "object" ? seg.key : seg));
    for (const seg of path) {
        if (typeof seg === "number")
            segs.push(`[${seg}]`);
        else if (typeof seg === "symbol")
            segs.push(`[${JSON.stringify(String(seg))}]`);
        else if (/[^\w$]/.test(seg))
            segs.push(`[${JSON.stringify(seg)}]`);
        else {
            if (segs.length)
                segs.push(".");
            segs.push(seg);
        }
    }
    return segs.join("");
}
function prettifyError(error) {
    const lines = [];
    // sort by path length
    const issues = [...error.issues].sort((a, b) => (a.path ?? []).length - (b.path ?? []).length);
    // Process each issue
    for (const issue of issues) {
        lines.push(`✖ ${issue.message}`);
        if (issue.path?.length)
            lines.push(`  → at ${toDotPath(issue.path)}`);
    }
    // Convert Map to formatted string
    return lines.join("\n");
}

;// CONCATENATED MODULE: ./node_modules/zod/v4/core/parse.js



// Always both keys, so the `_params` read site in `_parse` sees one object shape rather than two.
function finalizeParams(callee, params) {
    return { callee: params?.callee ?? callee, Err: params?.Err };
}
const _parse = (_Err) => {
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
        const result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise) {
            throw new $ZodAsyncError();
        }
        if (result.issues.length) {
            const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
            captureStackTrace(e, _params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parse = /* @__PURE__*/ _parse($ZodRealError);
const _parseAsync = (_Err) => {
    const fn = async (schema, value, _ctx, params) => {
        const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
        let result = schema._zod.run({ value, issues: [] }, ctx);
        if (result instanceof Promise)
            result = await result;
        if (result.issues.length) {
            const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
            captureStackTrace(e, params?.callee ?? fn);
            throw e;
        }
        return result.value;
    };
    return fn;
};
const parse_parseAsync = /* @__PURE__*/ _parseAsync($ZodRealError);
const _safeParse = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
        throw new $ZodAsyncError();
    }
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParse = /* @__PURE__*/ _safeParse($ZodRealError);
// the error is built on the first read of `error`: finalizing the issues and constructing the instance is most of a failing parse, and a caller that only branches on `success` never pays it. a getter in the literal keeps this small; the alternative, one shared accessor descriptor plus a hidden state slot, reads ~15% faster but costs ~75 B gzipped in every bundle
function failure(Err, issues, ctx) {
    let error;
    return {
        success: false,
        get error() {
            if (!error) {
                error = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
                // finalizeIssue drops `input`, so the built error holds nothing; keeping the raw issues past this point pins the parsed value for the life of the result
                issues = undefined;
                ctx = undefined;
            }
            return error;
        },
        set error(e) {
            error = e;
            // a replacement makes the getter's branch unreachable, so the captures have to go here too
            issues = undefined;
            ctx = undefined;
        },
    };
}
const _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
const safeParseAsync = /* @__PURE__*/ _safeParseAsync($ZodRealError);
// registry mirrors of the compiler's sentinels, so this module never imports the compiler
const COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
const COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
// Deliberately tiny, because v8 will not inline a body carrying the fallback's object literals and throw. Everything that is not the compiled happy path lives in validateFallback, and that split is worth ~35% on a compiled schema.
const validate = ((schema, value, _ctx) => {
    const validator = schema._zod.bag.validator;
    if (validator !== undefined) {
        if (validator(value) !== COMPILE_INVALID)
            return true;
        // a definite sentinel means the runtime would reject, so skip the re-parse; a ctx can still change the answer
        if (validator.definite === true && _ctx === undefined)
            return false;
    }
    return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
    const ctx = _ctx
        ? { ..._ctx, async: false, abortEarly: true }
        : { async: false, abortEarly: true };
    const fallbackRun = schema._zod.bag.fallbackRun;
    let result;
    if (fallbackRun) {
        // skip nested fast paths on the fallback, so user callbacks keep the at-most-twice bound
        ctx[COMPILE_FALLBACK] = true;
        result = fallbackRun({ value, issues: [] }, ctx);
    }
    else {
        result = schema._zod.run({ value, issues: [] }, ctx);
    }
    if (result instanceof Promise) {
        throw new $ZodAsyncError();
    }
    return result.issues.length === 0;
}
// no fast path: the compiler keeps async parses on the runtime, because a promise-returning callback that is not declared async compiles to a throw
const parse_validateAsync = async (schema, value, _ctx) => {
    const ctx = _ctx
        ? { ..._ctx, async: true, abortEarly: true }
        : { async: true, abortEarly: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
        result = await result;
    return result.issues.length === 0;
};
const _encode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return parse(schema, value, ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const encode = /* @__PURE__*/ _encode($ZodRealError);
const _decode = (_Err) => {
    const parse = _parse(_Err);
    const fn = (schema, value, _ctx, _params) => {
        return parse(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decode = /* @__PURE__*/ _decode($ZodRealError);
const _encodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
        return (await parseAsync(schema, value, ctx, finalizeParams(fn, _params)));
    };
    return fn;
};
const encodeAsync = /* @__PURE__*/ _encodeAsync($ZodRealError);
const _decodeAsync = (_Err) => {
    const parseAsync = _parseAsync(_Err);
    const fn = async (schema, value, _ctx, _params) => {
        return await parseAsync(schema, value, _ctx, finalizeParams(fn, _params));
    };
    return fn;
};
const decodeAsync = /* @__PURE__*/ _decodeAsync($ZodRealError);
const _safeEncode = (_Err) => (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParse(_Err)(schema, value, ctx);
};
const safeEncode = /* @__PURE__*/ _safeEncode($ZodRealError);
const _safeDecode = (_Err) => (schema, value, _ctx) => {
    return _safeParse(_Err)(schema, value, _ctx);
};
const safeDecode = /* @__PURE__*/ _safeDecode($ZodRealError);
const _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return _safeParseAsync(_Err)(schema, value, ctx);
};
const safeEncodeAsync = /* @__PURE__*/ _safeEncodeAsync($ZodRealError);
const _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
    return _safeParseAsync(_Err)(schema, value, _ctx);
};
const safeDecodeAsync = /* @__PURE__*/ _safeDecodeAsync($ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/errors.js



/* Prototypes that already carry the lazy helper methods. Seeded with the
 * intrinsics so that `init` on a foreign object — it accepts any object —
 * can never install an accessor onto a prototype we do not own. */
const _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
/* Helper methods live as non-enumerable lazy getters on the shared
 * prototype instead of own properties on every instance. On first
 * access the getter allocates the per-instance closure and caches it
 * as a non-enumerable own property, so detached usage still works and
 * the allocation only happens for methods actually touched. */
function _lazyMethod(proto, key, make) {
    Object.defineProperty(proto, key, {
        configurable: true,
        enumerable: false,
        get() {
            const value = make(this);
            Object.defineProperty(this, key, { value, configurable: true, writable: true });
            return value;
        },
        set(value) {
            Object.defineProperty(this, key, { value, configurable: true, writable: true });
        },
    });
}
const errors_initializer = (inst, issues) => {
    $ZodError.init(inst, issues);
    inst.name = "ZodError";
    const proto = Object.getPrototypeOf(inst);
    if (_installedErrorProtos.has(proto))
        return;
    _installedErrorProtos.add(proto);
    _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
    _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
    _lazyMethod(proto, "addIssue", (self) => (issue) => {
        self.issues.push(issue);
        self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
    });
    _lazyMethod(proto, "addIssues", (self) => (issues) => {
        self.issues.push(...issues);
        self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
    });
    Object.defineProperty(proto, "isEmpty", {
        configurable: true,
        enumerable: false,
        get() {
            return this.issues.length === 0;
        },
    });
};
const ZodError = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodError", errors_initializer)));
const ZodRealError = /*@__PURE__*/ $constructor("ZodError", errors_initializer, undefined, {
    Parent: Error,
});
// /** @deprecated Use `z.core.$ZodErrorMapCtx` instead. */
// export type ErrorMapCtx = core.$ZodErrorMapCtx;

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/parse.js


const classic_parse_parse = /* @__PURE__ */ _parse(ZodRealError);
const classic_parse_parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
const parse_safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
const parse_safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);

// Codec functions
const parse_encode = /* @__PURE__ */ _encode(ZodRealError);
const parse_decode = /* @__PURE__ */ _decode(ZodRealError);
const parse_encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
const parse_decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
const parse_safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
const parse_safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
const parse_safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
const parse_safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

;// CONCATENATED MODULE: ./node_modules/zod/v4/classic/schemas.js








// Register English as the default locale on first ZodType construction. Hooked into the `ZodType` `$constructor` (rather than a top-level `config(en())` in `external.ts`) so bundlers honoring `sideEffects: false` can't tree-shake it out — see #5953, #5725. An explicit `z.config(z.locales.xx())` call wins regardless of order, since this only sets the default when none is present.
function _ensureDefaultLocale() {
    if (!globalConfig.localeError)
        config(en());
}
// the default memoizer is read by the core container init, which runs before `ZodType.init`, so each container calls this first
function _ensureDefaultMemoizer() {
    if (!globalConfig.memoizer)
        config({ memoizer: memoizer() });
}
const ZodType = /*@__PURE__*/ $constructor("ZodType", (inst, def) => {
    _ensureDefaultLocale();
    $ZodType.init(inst, def);
    inst.def = def;
    inst.type = def.type;
    return inst;
}, {
    check(...chks) {
        const def = this.def;
        return this.clone(mergeDefs(def, {
            checks: [
                ...(def.checks ?? []),
                ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch),
            ],
        }), { parent: true });
    },
    with(...chks) {
        return this.check(...chks);
    },
    clone(def, params) {
        return clone(this, def, params);
    },
    brand() {
        return this;
    },
    register(reg, meta) {
        reg.add(this, meta);
        return this;
    },
    refine(check, params) {
        return this.check(refine(check, params));
    },
    superRefine(refinement, params) {
        return this.check(superRefine(refinement, params));
    },
    overwrite(fn) {
        return this.check(_overwrite(fn));
    },
    optional() {
        return optional(this);
    },
    exactOptional() {
        return exactOptional(this);
    },
    nullable() {
        return nullable(this);
    },
    nullish() {
        return optional(nullable(this));
    },
    nonoptional(params) {
        return nonoptional(this, params);
    },
    array() {
        return array(this);
    },
    or(arg) {
        return union([this, arg]);
    },
    and(arg) {
        return intersection(this, arg);
    },
    transform(tx) {
        return pipe(this, transform(tx));
    },
    default(d) {
        return schemas_default(this, d);
    },
    prefault(d) {
        return prefault(this, d);
    },
    catch(params) {
        return schemas_catch(this, params);
    },
    pipe(target) {
        return pipe(this, target);
    },
    readonly() {
        return readonly(this);
    },
    describe(description) {
        const cl = this.clone();
        globalRegistry.add(cl, { description });
        return cl;
    },
    meta(...args) {
        // overloaded: meta() returns the registered metadata, meta(data) returns a clone with `data` registered. The mapped type picks up the second overload, so we accept variadic any-args and return `any` to satisfy both at runtime.
        if (args.length === 0)
            return globalRegistry.get(this);
        const cl = this.clone();
        globalRegistry.add(cl, args[0]);
        return cl;
    },
    isOptional() {
        return this.safeParse(undefined).success;
    },
    isNullable() {
        return this.safeParse(null).success;
    },
    apply(fn, ...args) {
        return args.length === 0 ? fn(this) : fn(this, ...args);
    },
    // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
    get "~standard"() {
        return hide(this, "~standard", {
            ...standardProps(this),
            jsonSchema: {
                input: createStandardJSONSchemaMethod(this, "input"),
                output: createStandardJSONSchemaMethod(this, "output"),
            },
        });
    },
    set "~standard"(value) {
        own(this, "~standard", value);
    },
    parse: function _parse(data, params) {
        return classic_parse_parse(this, data, params, { callee: _parse });
    },
    parseAsync: async function _parseAsync(data, params) {
        return await classic_parse_parseAsync(this, data, params, { callee: _parseAsync });
    },
    safeParse(data, params) {
        return parse_safeParse(this, data, params);
    },
    async safeParseAsync(data, params) {
        return parse_safeParseAsync(this, data, params);
    },
    // `spa` is an alias: same function object as `safeParseAsync`, as before.
    get spa() {
        return this?.safeParseAsync;
    },
    set spa(value) {
        own(this, "spa", value);
    },
    validate(data, params) {
        return validate(this, data, params);
    },
    validateAsync(data, params) {
        return parse_validateAsync(this, data, params);
    },
    encode: function _encode(data, params) {
        return parse_encode(this, data, params, { callee: _encode });
    },
    decode: function _decode(data, params) {
        return parse_decode(this, data, params, { callee: _decode });
    },
    encodeAsync: async function _encodeAsync(data, params) {
        return await parse_encodeAsync(this, data, params, { callee: _encodeAsync });
    },
    decodeAsync: async function _decodeAsync(data, params) {
        return await parse_decodeAsync(this, data, params, { callee: _decodeAsync });
    },
    safeEncode(data, params) {
        return parse_safeEncode(this, data, params);
    },
    safeDecode(data, params) {
        return parse_safeDecode(this, data, params);
    },
    async safeEncodeAsync(data, params) {
        return parse_safeEncodeAsync(this, data, params);
    },
    async safeDecodeAsync(data, params) {
        return parse_safeDecodeAsync(this, data, params);
    },
    toJSONSchema(params) {
        return createToJSONSchemaMethod(this, {})(params);
    },
    // Reads through to the registry on every access, so it must not cache.
    get description() {
        return globalRegistry.get(this)?.description;
    },
    // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
    get _def() {
        return this._zod.def;
    },
});
/** @internal */
const _ZodString = /*@__PURE__*/ $constructor("_ZodString", (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
}, 
/*@__PURE__*/ derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null,
}, {
    regex(...args) {
        return this.check(_regex(...args));
    },
    includes(...args) {
        return this.check(_includes(...args));
    },
    startsWith(...args) {
        return this.check(_startsWith(...args));
    },
    endsWith(...args) {
        return this.check(_endsWith(...args));
    },
    min(...args) {
        return this.check(_minLength(...args));
    },
    max(...args) {
        return this.check(_maxLength(...args));
    },
    length(...args) {
        return this.check(_length(...args));
    },
    nonempty(...args) {
        return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
        return this.check(_lowercase(params));
    },
    uppercase(params) {
        return this.check(_uppercase(params));
    },
    trim() {
        return this.check(_trim());
    },
    normalize(...args) {
        return this.check(_normalize(...args));
    },
    toLowerCase() {
        return this.check(_toLowerCase());
    },
    toUpperCase() {
        return this.check(_toUpperCase());
    },
    slugify() {
        return this.check(_slugify());
    },
}));
const ZodString = /*@__PURE__*/ $constructor("ZodString", (inst, def) => {
    $ZodString.init(inst, def);
    _ZodString.init(inst, def);
}, {
    email(params) {
        return this.check(_email(ZodEmail, params));
    },
    url(params) {
        return this.check(_url(ZodURL, params));
    },
    jwt(params) {
        return this.check(_jwt(ZodJWT, params));
    },
    emoji(params) {
        return this.check(api_emoji(ZodEmoji, params));
    },
    guid(params) {
        return this.check(_guid(ZodGUID, params));
    },
    uuid(params) {
        return this.check(_uuid(ZodUUID, params));
    },
    uuidv4(params) {
        return this.check(_uuidv4(ZodUUID, params));
    },
    uuidv6(params) {
        return this.check(_uuidv6(ZodUUID, params));
    },
    uuidv7(params) {
        return this.check(_uuidv7(ZodUUID, params));
    },
    nanoid(params) {
        return this.check(_nanoid(ZodNanoID, params));
    },
    cuid(params) {
        return this.check(_cuid(ZodCUID, params));
    },
    cuid2(params) {
        return this.check(_cuid2(ZodCUID2, params));
    },
    ulid(params) {
        return this.check(_ulid(ZodULID, params));
    },
    base64(params) {
        return this.check(_base64(ZodBase64, params));
    },
    base64url(params) {
        return this.check(_base64url(ZodBase64URL, params));
    },
    xid(params) {
        return this.check(_xid(ZodXID, params));
    },
    ksuid(params) {
        return this.check(_ksuid(ZodKSUID, params));
    },
    ipv4(params) {
        return this.check(_ipv4(ZodIPv4, params));
    },
    ipv6(params) {
        return this.check(_ipv6(ZodIPv6, params));
    },
    cidrv4(params) {
        return this.check(_cidrv4(ZodCIDRv4, params));
    },
    cidrv6(params) {
        return this.check(_cidrv6(ZodCIDRv6, params));
    },
    e164(params) {
        return this.check(_e164(ZodE164, params));
    },
    datetime(params) {
        return this.check(_isoDateTime(ZodISODateTime, params));
    },
    date(params) {
        return this.check(_isoDate(ZodISODate, params));
    },
    time(params) {
        return this.check(_isoTime(ZodISOTime, params));
    },
    duration(params) {
        return this.check(_isoDuration(ZodISODuration, params));
    },
});
function schemas_string(params) {
    return _string(ZodString, params);
}
const ZodStringFormat = /*@__PURE__*/ $constructor("ZodStringFormat", (inst, def) => {
    $ZodStringFormat.init(inst, def);
    _ZodString.init(inst, def);
});
const ZodISODateTime = /*@__PURE__*/ $constructor("ZodISODateTime", (inst, def) => {
    $ZodISODateTime.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISODate = /*@__PURE__*/ $constructor("ZodISODate", (inst, def) => {
    $ZodISODate.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISOTime = /*@__PURE__*/ $constructor("ZodISOTime", (inst, def) => {
    $ZodISOTime.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodISODuration = /*@__PURE__*/ $constructor("ZodISODuration", (inst, def) => {
    $ZodISODuration.init(inst, def);
    ZodStringFormat.init(inst, def);
});
const ZodEmail = /*@__PURE__*/ $constructor("ZodEmail", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodEmail.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_email(params) {
    return core._email(ZodEmail, params);
}
const ZodGUID = /*@__PURE__*/ $constructor("ZodGUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodGUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_guid(params) {
    return core._guid(ZodGUID, params);
}
const ZodUUID = /*@__PURE__*/ $constructor("ZodUUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodUUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_uuid(params) {
    return core._uuid(ZodUUID, params);
}
function uuidv4(params) {
    return core._uuidv4(ZodUUID, params);
}
// ZodUUIDv6
function uuidv6(params) {
    return core._uuidv6(ZodUUID, params);
}
// ZodUUIDv7
function uuidv7(params) {
    return core._uuidv7(ZodUUID, params);
}
const ZodURL = /*@__PURE__*/ $constructor("ZodURL", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodURL.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function url(params) {
    return core._url(ZodURL, params);
}
function httpUrl(params) {
    return core._url(ZodURL, {
        protocol: regexes.httpProtocol,
        hostname: regexes.domain,
        ...util.normalizeParams(params),
    });
}
const ZodEmoji = /*@__PURE__*/ $constructor("ZodEmoji", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodEmoji.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_emoji(params) {
    return core._emoji(ZodEmoji, params);
}
const ZodNanoID = /*@__PURE__*/ $constructor("ZodNanoID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodNanoID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_nanoid(params) {
    return core._nanoid(ZodNanoID, params);
}
/**
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link ZodCUID2} instead.
 * See https://github.com/paralleldrive/cuid.
 */
const ZodCUID = /*@__PURE__*/ $constructor("ZodCUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodCUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
/**
 * Validates a CUID v1 string.
 *
 * @deprecated CUID v1 is deprecated by its authors due to information leakage
 * (timestamps embedded in the id). Use {@link cuid2 | `z.cuid2()`} instead.
 * See https://github.com/paralleldrive/cuid.
 */
function schemas_cuid(params) {
    return core._cuid(ZodCUID, params);
}
const ZodCUID2 = /*@__PURE__*/ $constructor("ZodCUID2", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodCUID2.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_cuid2(params) {
    return core._cuid2(ZodCUID2, params);
}
const ZodULID = /*@__PURE__*/ $constructor("ZodULID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodULID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_ulid(params) {
    return core._ulid(ZodULID, params);
}
const ZodXID = /*@__PURE__*/ $constructor("ZodXID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodXID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_xid(params) {
    return core._xid(ZodXID, params);
}
const ZodKSUID = /*@__PURE__*/ $constructor("ZodKSUID", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodKSUID.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_ksuid(params) {
    return core._ksuid(ZodKSUID, params);
}
const ZodIPv4 = /*@__PURE__*/ $constructor("ZodIPv4", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodIPv4.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_ipv4(params) {
    return core._ipv4(ZodIPv4, params);
}
const ZodMAC = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMAC", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    core.$ZodMAC.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function schemas_mac(params) {
    return core._mac(ZodMAC, params);
}
const ZodIPv6 = /*@__PURE__*/ $constructor("ZodIPv6", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodIPv6.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_ipv6(params) {
    return core._ipv6(ZodIPv6, params);
}
const ZodCIDRv4 = /*@__PURE__*/ $constructor("ZodCIDRv4", (inst, def) => {
    $ZodCIDRv4.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_cidrv4(params) {
    return core._cidrv4(ZodCIDRv4, params);
}
const ZodCIDRv6 = /*@__PURE__*/ $constructor("ZodCIDRv6", (inst, def) => {
    $ZodCIDRv6.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_cidrv6(params) {
    return core._cidrv6(ZodCIDRv6, params);
}
const ZodBase64 = /*@__PURE__*/ $constructor("ZodBase64", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodBase64.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_base64(params) {
    return core._base64(ZodBase64, params);
}
const ZodBase64URL = /*@__PURE__*/ $constructor("ZodBase64URL", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodBase64URL.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_base64url(params) {
    return core._base64url(ZodBase64URL, params);
}
const ZodE164 = /*@__PURE__*/ $constructor("ZodE164", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodE164.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function schemas_e164(params) {
    return core._e164(ZodE164, params);
}
const ZodCreditCard = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodCreditCard", (inst, def) => {
    core.$ZodCreditCard.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function schemas_creditCard(params) {
    return core._creditCard(ZodCreditCard, params);
}
const ZodIBAN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodIBAN", (inst, def) => {
    core.$ZodIBAN.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function schemas_iban(params) {
    return core._iban(ZodIBAN, params);
}
const ZodJWT = /*@__PURE__*/ $constructor("ZodJWT", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    $ZodJWT.init(inst, def);
    ZodStringFormat.init(inst, def);
});
function jwt(params) {
    return core._jwt(ZodJWT, params);
}
const ZodCustomStringFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodCustomStringFormat", (inst, def) => {
    // ZodStringFormat.init(inst, def);
    core.$ZodCustomStringFormat.init(inst, def);
    ZodStringFormat.init(inst, def);
})));
function stringFormat(format, fnOrRegex, _params = {}) {
    return core._stringFormat(ZodCustomStringFormat, format, fnOrRegex, _params);
}
function schemas_hostname(_params) {
    return core._stringFormat(ZodCustomStringFormat, "hostname", regexes.hostname, _params);
}
function schemas_hex(_params) {
    return core._stringFormat(ZodCustomStringFormat, "hex", regexes.hex, _params);
}
function schemas_currencyCode(_params) {
    return core._stringFormat(ZodCustomStringFormat, "currency_code", regexes.currencyCode, _params);
}
function hash(alg, params) {
    const enc = params?.enc ?? "hex";
    const format = `${alg}_${enc}`;
    const regex = core.regexes[format];
    if (!regex)
        throw new Error(`Unrecognized hash format: ${format}`);
    return core._stringFormat(ZodCustomStringFormat, format, regex, params);
}
const ZodNumber = /*@__PURE__*/ $constructor("ZodNumber", (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
}, 
/*@__PURE__*/ derived({
    minValue: (inst) => {
        const { minimum, exclusiveMinimum } = aggregateChecks(inst);
        return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
        const { maximum, exclusiveMaximum } = aggregateChecks(inst);
        return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
        const { isInt, multipleOf } = aggregateChecks(inst);
        return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null,
}, {
    gt(value, params) {
        return this.check(_gt(value, params));
    },
    gte(value, params) {
        return this.check(_gte(value, params));
    },
    min(value, params) {
        return this.check(_gte(value, params));
    },
    lt(value, params) {
        return this.check(_lt(value, params));
    },
    lte(value, params) {
        return this.check(_lte(value, params));
    },
    max(value, params) {
        return this.check(_lte(value, params));
    },
    int(params) {
        return this.check(schemas_int(params));
    },
    safe(params) {
        return this.check(schemas_int(params));
    },
    positive(params) {
        return this.check(_gt(0, params));
    },
    nonnegative(params) {
        return this.check(_gte(0, params));
    },
    negative(params) {
        return this.check(_lt(0, params));
    },
    nonpositive(params) {
        return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
        return this.check(_multipleOf(value, params));
    },
    step(value, params) {
        return this.check(_multipleOf(value, params));
    },
    finite() {
        return this;
    },
}));
function schemas_number(params) {
    return _number(ZodNumber, params);
}
const ZodNumberFormat = /*@__PURE__*/ $constructor("ZodNumberFormat", (inst, def) => {
    $ZodNumberFormat.init(inst, def);
    ZodNumber.init(inst, def);
});
function schemas_int(params) {
    return _int(ZodNumberFormat, params);
}
function float32(params) {
    return core._float32(ZodNumberFormat, params);
}
function float64(params) {
    return core._float64(ZodNumberFormat, params);
}
function int32(params) {
    return core._int32(ZodNumberFormat, params);
}
function uint32(params) {
    return core._uint32(ZodNumberFormat, params);
}
const ZodBoolean = /*@__PURE__*/ $constructor("ZodBoolean", (inst, def) => {
    $ZodBoolean.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function schemas_boolean(params) {
    return _boolean(ZodBoolean, params);
}
const ZodBigInt = /*@__PURE__*/ $constructor("ZodBigInt", (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => bigintProcessor(inst, ctx, json, params);
}, 
/*@__PURE__*/ derived({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null,
}, {
    gte(value, params) {
        return this.check(_gte(value, params));
    },
    min(value, params) {
        return this.check(_gte(value, params));
    },
    gt(value, params) {
        return this.check(_gt(value, params));
    },
    lt(value, params) {
        return this.check(_lt(value, params));
    },
    lte(value, params) {
        return this.check(_lte(value, params));
    },
    max(value, params) {
        return this.check(_lte(value, params));
    },
    positive(params) {
        return this.check(_gt(BigInt(0), params));
    },
    negative(params) {
        return this.check(_lt(BigInt(0), params));
    },
    nonpositive(params) {
        return this.check(_lte(BigInt(0), params));
    },
    nonnegative(params) {
        return this.check(_gte(BigInt(0), params));
    },
    multipleOf(value, params) {
        return this.check(_multipleOf(value, params));
    },
}));
function schemas_bigint(params) {
    return core._bigint(ZodBigInt, params);
}
const ZodBigIntFormat = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodBigIntFormat", (inst, def) => {
    core.$ZodBigIntFormat.init(inst, def);
    ZodBigInt.init(inst, def);
})));
function int64(params) {
    return core._int64(ZodBigIntFormat, params);
}
function uint64(params) {
    return core._uint64(ZodBigIntFormat, params);
}
const ZodSymbol = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSymbol", (inst, def) => {
    core.$ZodSymbol.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.symbolProcessor(inst, ctx, json, params);
})));
function symbol(params) {
    return core._symbol(ZodSymbol, params);
}
const ZodUndefined = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodUndefined", (inst, def) => {
    core.$ZodUndefined.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.undefinedProcessor(inst, ctx, json, params);
})));
function schemas_undefined(params) {
    return core._undefined(ZodUndefined, params);
}

const ZodNull = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodNull", (inst, def) => {
    core.$ZodNull.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.nullProcessor(inst, ctx, json, params);
})));
function schemas_null(params) {
    return core._null(ZodNull, params);
}

const ZodAny = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodAny", (inst, def) => {
    core.$ZodAny.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.anyProcessor(inst, ctx, json, params);
})));
function any() {
    return core._any(ZodAny);
}
const ZodUnknown = /*@__PURE__*/ $constructor("ZodUnknown", (inst, def) => {
    $ZodUnknown.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown() {
    return _unknown(ZodUnknown);
}
const ZodNever = /*@__PURE__*/ $constructor("ZodNever", (inst, def) => {
    $ZodNever.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
    return _never(ZodNever, params);
}
const ZodVoid = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodVoid", (inst, def) => {
    core.$ZodVoid.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.voidProcessor(inst, ctx, json, params);
})));
function schemas_void(params) {
    return core._void(ZodVoid, params);
}

const ZodDate = /*@__PURE__*/ $constructor("ZodDate", (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => dateProcessor(inst, ctx, json, params);
    inst.min = (value, params) => inst.check(_gte(value, params));
    inst.max = (value, params) => inst.check(_lte(value, params));
}, 
/*@__PURE__*/ derived({
    minDate: (inst) => {
        const { minimum } = aggregateChecks(inst);
        return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
        const { maximum } = aggregateChecks(inst);
        return maximum ? new Date(maximum) : null;
    },
}, {}));
function schemas_date(params) {
    return core._date(ZodDate, params);
}
const ZodArray = /*@__PURE__*/ $constructor("ZodArray", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodArray.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
    inst.element = def.element;
}, {
    min(n, params) {
        return this.check(_minLength(n, params));
    },
    nonempty(params) {
        return this.check(_minLength(1, params));
    },
    max(n, params) {
        return this.check(_maxLength(n, params));
    },
    length(n, params) {
        return this.check(_length(n, params));
    },
    unwrap() {
        return this.element;
    },
});
function array(element, params) {
    return _array(ZodArray, element, params);
}
// .keyof
function keyof(schema) {
    const shape = schema._zod.def.shape;
    return schemas_enum(Object.keys(shape));
}
const ZodObject = /*@__PURE__*/ $constructor("ZodObject", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodObjectJIT.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
    installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
    keyof() {
        return schemas_enum(Object.keys(this._zod.def.shape));
    },
    catchall(catchall) {
        // `mergeDefs` rather than a spread: spreading reads `shape`, and resolving it can mint a whole fresh subtree
        return this.clone(mergeDefs(this._zod.def, { catchall: catchall }));
    },
    passthrough() {
        return this.clone(mergeDefs(this._zod.def, { catchall: unknown() }));
    },
    loose() {
        return this.clone(mergeDefs(this._zod.def, { catchall: unknown() }));
    },
    strict() {
        return this.clone(mergeDefs(this._zod.def, { catchall: never() }));
    },
    strip() {
        return this.clone(mergeDefs(this._zod.def, { catchall: undefined }));
    },
    extend(incoming) {
        return extend(this, incoming);
    },
    safeExtend(incoming) {
        return safeExtend(this, incoming);
    },
    merge(other) {
        return merge(this, other);
    },
    pick(mask) {
        return pick(this, mask);
    },
    omit(mask) {
        return omit(this, mask);
    },
    partial(...args) {
        return partial(ZodOptional, this, args[0]);
    },
    exactPartial(...args) {
        return partial(ZodExactOptional, this, args[0], "exactPartial");
    },
    required(...args) {
        return required(ZodNonOptional, this, args[0]);
    },
});
function object(shape, params) {
    const def = {
        type: "object",
        shape: shape ?? {},
        ...normalizeParams(params),
    };
    return new ZodObject(def);
}
// strictObject
function strictObject(shape, params) {
    return new ZodObject({
        type: "object",
        shape,
        catchall: never(),
        ...util.normalizeParams(params),
    });
}
// looseObject
function looseObject(shape, params) {
    return new ZodObject({
        type: "object",
        shape,
        catchall: unknown(),
        ...normalizeParams(params),
    });
}
const ZodUnion = /*@__PURE__*/ $constructor("ZodUnion", (inst, def) => {
    $ZodUnion.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
    inst.options = def.options;
});
function union(options, params) {
    return new ZodUnion({
        type: "union",
        options: options,
        ...normalizeParams(params),
    });
}
const ZodXor = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodXor", (inst, def) => {
    ZodUnion.init(inst, def);
    core.$ZodXor.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.unionProcessor(inst, ctx, json, params);
    inst.options = def.options;
})));
/** Creates an exclusive union (XOR) where exactly one option must match.
 * Unlike regular unions that succeed when any option matches, xor fails if
 * zero or more than one option matches the input. */
function xor(options, params) {
    return new ZodXor({
        type: "union",
        options: options,
        inclusive: false,
        ...util.normalizeParams(params),
    });
}
const ZodDiscriminatedUnion = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodDiscriminatedUnion", (inst, def) => {
    ZodUnion.init(inst, def);
    core.$ZodDiscriminatedUnion.init(inst, def);
})));
function discriminatedUnion(discriminator, options, params) {
    // const [options, params] = args;
    return new ZodDiscriminatedUnion({
        type: "union",
        options: options,
        discriminator,
        ...util.normalizeParams(params),
    });
}
const ZodIntersection = /*@__PURE__*/ $constructor("ZodIntersection", (inst, def) => {
    $ZodIntersection.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
    return new ZodIntersection({
        type: "intersection",
        left: left,
        right: right,
    });
}
const ZodTuple = /*@__PURE__*/ $constructor("ZodTuple", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodTuple.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
    rest(rest) {
        return this.clone({
            ...this._zod.def,
            rest: rest,
        });
    },
    partial() {
        const def = this._zod.def;
        // a refinement was authored against the full arity; partialing would run it on a shorter array
        if (def.checks?.length)
            throw new Error(".partial() cannot be used on tuple schemas containing refinements");
        return this.clone({
            ...def,
            items: def.items.map((item) => new ZodOptional({ type: "optional", innerType: item })),
        });
    },
});
function tuple(items, _paramsOrRest, _params) {
    const hasRest = _paramsOrRest instanceof $ZodType;
    const params = hasRest ? _params : _paramsOrRest;
    const rest = hasRest ? _paramsOrRest : null;
    return new ZodTuple({
        type: "tuple",
        items: items,
        rest,
        ...normalizeParams(params),
    });
}
const ZodRecord = /*@__PURE__*/ $constructor("ZodRecord", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodRecord.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
    inst.keyType = def.keyType;
    inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
    // v3-compat: z.record(valueType, params?) — defaults keyType to z.string()
    if (!valueType || !valueType._zod) {
        return new ZodRecord({
            type: "record",
            keyType: schemas_string(),
            valueType: keyType,
            ...normalizeParams(valueType),
        });
    }
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...normalizeParams(params),
    });
}
// type alksjf = core.output<core.$ZodRecordKey>;
function partialRecord(keyType, valueType, params) {
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
        partial: true,
    });
}
function looseRecord(keyType, valueType, params) {
    return new ZodRecord({
        type: "record",
        keyType,
        valueType: valueType,
        mode: "loose",
        ...util.normalizeParams(params),
    });
}
const ZodMap = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMap", (inst, def) => {
    _ensureDefaultMemoizer();
    core.$ZodMap.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.mapProcessor(inst, ctx, json, params);
    inst.keyType = def.keyType;
    inst.valueType = def.valueType;
    inst.min = (...args) => inst.check(core._minSize(...args));
    inst.nonempty = (params) => inst.check(core._minSize(1, params));
    inst.max = (...args) => inst.check(core._maxSize(...args));
    inst.size = (...args) => inst.check(core._size(...args));
})));
function map(keyType, valueType, params) {
    return new ZodMap({
        type: "map",
        keyType: keyType,
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodSet = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSet", (inst, def) => {
    _ensureDefaultMemoizer();
    core.$ZodSet.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.setProcessor(inst, ctx, json, params);
    inst.min = (...args) => inst.check(core._minSize(...args));
    inst.nonempty = (params) => inst.check(core._minSize(1, params));
    inst.max = (...args) => inst.check(core._maxSize(...args));
    inst.size = (...args) => inst.check(core._size(...args));
})));
function set(valueType, params) {
    return new ZodSet({
        type: "set",
        valueType: valueType,
        ...util.normalizeParams(params),
    });
}
const ZodEnum = /*@__PURE__*/ $constructor("ZodEnum", (inst, def) => {
    $ZodEnum.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
    inst.enum = def.entries;
    // reuse the parsed value set so a numeric TS enum's reverse-mapping keys stay out
    inst.options = [...inst._zod.values];
    const keys = new Set(Object.keys(def.entries));
    inst.extract = (values, params) => {
        const newEntries = {};
        for (const value of values) {
            if (keys.has(value)) {
                newEntries[value] = def.entries[value];
            }
            else
                throw new Error(`Key ${value} not found in enum`);
        }
        return new ZodEnum({
            ...def,
            checks: [],
            ...normalizeParams(params),
            entries: newEntries,
        });
    };
    inst.exclude = (values, params) => {
        const newEntries = { ...def.entries };
        for (const value of values) {
            if (keys.has(value)) {
                delete newEntries[value];
            }
            else
                throw new Error(`Key ${value} not found in enum`);
        }
        return new ZodEnum({
            ...def,
            checks: [],
            ...normalizeParams(params),
            entries: newEntries,
        });
    };
});
function schemas_enum(values, params) {
    const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
    return new ZodEnum({
        type: "enum",
        entries,
        ...normalizeParams(params),
    });
}

/** @deprecated This API has been merged into `z.enum()`. Use `z.enum()` instead.
 *
 * ```ts
 * enum Colors { red, green, blue }
 * z.enum(Colors);
 * ```
 */
function nativeEnum(entries, params) {
    return new ZodEnum({
        type: "enum",
        entries,
        ...util.normalizeParams(params),
    });
}
const ZodLiteral = /*@__PURE__*/ $constructor("ZodLiteral", (inst, def) => {
    $ZodLiteral.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
    inst.values = new Set(def.values);
    Object.defineProperty(inst, "value", {
        get() {
            if (def.values.length > 1) {
                throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
            }
            return def.values[0];
        },
    });
});
function literal(value, params) {
    return new ZodLiteral({
        type: "literal",
        values: Array.isArray(value) ? value : [value],
        ...normalizeParams(params),
    });
}
const ZodFile = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodFile", (inst, def) => {
    core.$ZodFile.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.fileProcessor(inst, ctx, json, params);
    inst.min = (size, params) => inst.check(core._minSize(size, params));
    inst.max = (size, params) => inst.check(core._maxSize(size, params));
    inst.mime = (types, params) => inst.check(core._mime(Array.isArray(types) ? types : [types], params));
})));
function file(params) {
    return core._file(ZodFile, params);
}
const ZodTransform = /*@__PURE__*/ $constructor("ZodTransform", (inst, def) => {
    _ensureDefaultMemoizer();
    $ZodTransform.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
    inst._zod.parse = (payload, _ctx) => {
        if (_ctx.direction === "backward") {
            throw new $ZodEncodeError(inst.constructor.name);
        }
        payload.addIssue = (issue) => {
            if (typeof issue === "string") {
                payload.issues.push(util_issue(issue, payload.value, def));
            }
            else {
                // for Zod 3 backwards compatibility
                const _issue = issue;
                if (_issue.fatal)
                    _issue.continue = false;
                _issue.code ?? (_issue.code = "custom");
                if (!("input" in _issue))
                    _issue.input = payload.value;
                _issue.inst ?? (_issue.inst = inst);
                // _issue.continue ??= true;
                payload.issues.push(util_issue(_issue));
            }
        };
        const output = def.transform(payload.value, payload);
        if (output instanceof Promise) {
            return output.then((output) => {
                payload.value = output;
                return payload;
            });
        }
        payload.value = output;
        return payload;
    };
});
function transform(fn) {
    return new ZodTransform({
        type: "transform",
        transform: fn,
    });
}
const ZodOptional = /*@__PURE__*/ $constructor("ZodOptional", (inst, def) => {
    $ZodOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
    return new ZodOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodExactOptional = /*@__PURE__*/ $constructor("ZodExactOptional", (inst, def) => {
    $ZodExactOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
    return new ZodExactOptional({
        type: "optional",
        innerType: innerType,
    });
}
const ZodNullable = /*@__PURE__*/ $constructor("ZodNullable", (inst, def) => {
    $ZodNullable.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
    return new ZodNullable({
        type: "nullable",
        innerType: innerType,
    });
}
// nullish
function schemas_nullish(innerType) {
    return optional(nullable(innerType));
}
const ZodDefault = /*@__PURE__*/ $constructor("ZodDefault", (inst, def) => {
    $ZodDefault.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
    inst.removeDefault = inst.unwrap;
});
function schemas_default(innerType, defaultValue) {
    return new ZodDefault({
        type: "default",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
        },
    });
}
const ZodPrefault = /*@__PURE__*/ $constructor("ZodPrefault", (inst, def) => {
    $ZodPrefault.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
    return new ZodPrefault({
        type: "prefault",
        innerType: innerType,
        get defaultValue() {
            return typeof defaultValue === "function" ? defaultValue() : shallowClone(defaultValue);
        },
    });
}
const ZodNonOptional = /*@__PURE__*/ $constructor("ZodNonOptional", (inst, def) => {
    $ZodNonOptional.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
    return new ZodNonOptional({
        type: "nonoptional",
        innerType: innerType,
        ...normalizeParams(params),
    });
}
const ZodSuccess = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodSuccess", (inst, def) => {
    core.$ZodSuccess.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.successProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
})));
function success(innerType) {
    return new ZodSuccess({
        type: "success",
        innerType: innerType,
    });
}
const ZodCatch = /*@__PURE__*/ $constructor("ZodCatch", (inst, def) => {
    $ZodCatch.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
    inst.removeCatch = inst.unwrap;
});
function schemas_catch(innerType, catchValue) {
    return new ZodCatch({
        type: "catch",
        innerType: innerType,
        catchValue: (typeof catchValue === "function" ? catchValue : constantCatch(catchValue)),
    });
}

const ZodNaN = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodNaN", (inst, def) => {
    core.$ZodNaN.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.nanProcessor(inst, ctx, json, params);
})));
function nan(params) {
    return core._nan(ZodNaN, params);
}
const ZodPipe = /*@__PURE__*/ $constructor("ZodPipe", (inst, def) => {
    $ZodPipe.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
    inst.in = def.in;
    inst.out = def.out;
});
function pipe(in_, out) {
    return new ZodPipe({
        type: "pipe",
        in: in_,
        out: out,
        // ...util.normalizeParams(params),
    });
}
const ZodCodec = /*@__PURE__*/ $constructor("ZodCodec", (inst, def) => {
    ZodPipe.init(inst, def);
    $ZodCodec.init(inst, def);
});
function codec(in_, out, params) {
    return new ZodCodec({
        type: "pipe",
        in: in_,
        out: out,
        transform: params.decode,
        reverseTransform: params.encode,
    });
}
function invertCodec(codec) {
    const def = codec._zod.def;
    return new ZodCodec({
        type: "pipe",
        in: def.out,
        out: def.in,
        transform: def.reverseTransform,
        reverseTransform: def.transform,
    });
}
const ZodPreprocess = /*@__PURE__*/ $constructor("ZodPreprocess", (inst, def) => {
    ZodPipe.init(inst, def);
    $ZodPreprocess.init(inst, def);
});
const ZodReadonly = /*@__PURE__*/ $constructor("ZodReadonly", (inst, def) => {
    $ZodReadonly.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
    return new ZodReadonly({
        type: "readonly",
        innerType: innerType,
    });
}
const ZodTemplateLiteral = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodTemplateLiteral", (inst, def) => {
    core.$ZodTemplateLiteral.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.templateLiteralProcessor(inst, ctx, json, params);
})));
function templateLiteral(parts, params) {
    return new ZodTemplateLiteral({
        type: "template_literal",
        parts,
        ...util.normalizeParams(params),
    });
}
const ZodLazy = /*@__PURE__*/ $constructor("ZodLazy", (inst, def) => {
    $ZodLazy.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => lazyProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.getter();
});
function lazy(getter) {
    return new ZodLazy({
        type: "lazy",
        getter: getter,
    });
}
const ZodPromise = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodPromise", (inst, def) => {
    core.$ZodPromise.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.promiseProcessor(inst, ctx, json, params);
    inst.unwrap = () => inst._zod.def.innerType;
})));
function promise(innerType) {
    return new ZodPromise({
        type: "promise",
        innerType: innerType,
    });
}
const ZodFunction = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodFunction", (inst, def) => {
    core.$ZodFunction.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => processors.functionProcessor(inst, ctx, json, params);
})));
function _function(params) {
    return new ZodFunction({
        type: "function",
        input: Array.isArray(params?.input) ? tuple(params?.input) : (params?.input ?? array(unknown())),
        output: params?.output ?? unknown(),
    });
}

const ZodCustom = /*@__PURE__*/ $constructor("ZodCustom", (inst, def) => {
    $ZodCustom.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
// custom checks
function check(fn) {
    const ch = new core.$ZodCheck({
        check: "custom",
        // ...util.normalizeParams(params),
    });
    ch._zod.check = fn;
    return ch;
}
function custom(fn, _params) {
    return core._custom(ZodCustom, fn ?? (() => true), _params);
}
function refine(fn, _params = {}) {
    return _refine(ZodCustom, fn, _params);
}
// superRefine
function superRefine(fn, params) {
    return _superRefine(fn, params);
}
// Re-export describe and meta from core
const schemas_describe = describe;
const schemas_meta = meta;
const ZodInstanceOf = /*@__PURE__*/ $constructor("ZodInstanceOf", (inst, def) => {
    ZodCustom.init(inst, def);
}, {
    properties(shape, params) {
        // asserts in place, so the narrowed output type is truthful without a wrapper
        return this.check(_properties(shape, params));
    },
});
function _instanceof(cls, params = {}) {
    const inst = new ZodInstanceOf({
        type: "custom",
        check: "custom",
        fn: (data) => data instanceof cls,
        abort: true,
        ...util.normalizeParams(params),
    });
    inst._zod.bag.Class = cls;
    // Override check to emit invalid_type instead of custom
    inst._zod.check = (payload) => {
        if (!(payload.value instanceof cls)) {
            payload.issues.push({
                code: "invalid_type",
                expected: cls.name,
                input: payload.value,
                inst,
                path: [...(inst._zod.def.path ?? [])],
            });
        }
    };
    return inst;
}

// stringbool
const stringbool = (...args) => _stringbool({
    Codec: ZodCodec,
    Boolean: ZodBoolean,
    String: ZodString,
}, ...args);
function json(params) {
    const jsonSchema = lazy(() => {
        return union([schemas_string(params), schemas_number(), schemas_boolean(), schemas_null(), array(jsonSchema), record(schemas_string(), jsonSchema)]);
    });
    return jsonSchema;
}
// preprocess
function preprocess(fn, schema) {
    return new ZodPreprocess({
        type: "pipe",
        in: transform(fn),
        out: schema,
    });
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/******/ // expose the modules object (__webpack_modules__)
/******/ __nccwpck_require__.m = __webpack_modules__;
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/ensure chunk */
/******/ (() => {
/******/ 	__nccwpck_require__.f = {};
/******/ 	// This file contains only the entry chunk.
/******/ 	// The chunk loading function for additional chunks
/******/ 	__nccwpck_require__.e = (chunkId) => {
/******/ 		return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 			__nccwpck_require__.f[key](chunkId, promises);
/******/ 			return promises;
/******/ 		}, []));
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/get javascript chunk filename */
/******/ (() => {
/******/ 	// This function allow to reference async chunks
/******/ 	__nccwpck_require__.u = (chunkId) => {
/******/ 		// return url for filenames based on template
/******/ 		return "" + chunkId + ".index.js";
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/import chunk loading */
/******/ (() => {
/******/ 	// no baseURI
/******/ 	
/******/ 	// object to store loaded and loading chunks
/******/ 	// undefined = chunk not loaded, null = chunk preloaded/prefetched
/******/ 	// [resolve, Promise] = chunk loading, 0 = chunk loaded
/******/ 	var installedChunks = {
/******/ 		792: 0
/******/ 	};
/******/ 	
/******/ 	var installChunk = (data) => {
/******/ 		var {ids, modules, runtime} = data;
/******/ 		// add "modules" to the modules object,
/******/ 		// then flag all "ids" as loaded and fire callback
/******/ 		var moduleId, chunkId, i = 0;
/******/ 		for(moduleId in modules) {
/******/ 			if(__nccwpck_require__.o(modules, moduleId)) {
/******/ 				__nccwpck_require__.m[moduleId] = modules[moduleId];
/******/ 			}
/******/ 		}
/******/ 		if(runtime) runtime(__nccwpck_require__);
/******/ 		for(;i < ids.length; i++) {
/******/ 			chunkId = ids[i];
/******/ 			if(__nccwpck_require__.o(installedChunks, chunkId) && installedChunks[chunkId]) {
/******/ 				installedChunks[chunkId][0]();
/******/ 			}
/******/ 			installedChunks[ids[i]] = 0;
/******/ 		}
/******/ 	
/******/ 	}
/******/ 	
/******/ 	__nccwpck_require__.f.j = (chunkId, promises) => {
/******/ 			// import() chunk loading for javascript
/******/ 			var installedChunkData = __nccwpck_require__.o(installedChunks, chunkId) ? installedChunks[chunkId] : undefined;
/******/ 			if(installedChunkData !== 0) { // 0 means "already installed".
/******/ 	
/******/ 				// a Promise means "currently loading".
/******/ 				if(installedChunkData) {
/******/ 					promises.push(installedChunkData[1]);
/******/ 				} else {
/******/ 					if(true) { // all chunks have JS
/******/ 						// setup Promise in chunk cache
/******/ 						var promise = import("./" + __nccwpck_require__.u(chunkId)).then(installChunk, (e) => {
/******/ 							if(installedChunks[chunkId] !== 0) installedChunks[chunkId] = undefined;
/******/ 							throw e;
/******/ 						});
/******/ 						var promise = Promise.race([promise, new Promise((resolve) => (installedChunkData = installedChunks[chunkId] = [resolve]))])
/******/ 						promises.push(installedChunkData[1] = promise);
/******/ 					}
/******/ 				}
/******/ 			}
/******/ 	};
/******/ 	
/******/ 	// no prefetching
/******/ 	
/******/ 	// no preloaded
/******/ 	
/******/ 	// no external install chunk
/******/ 	
/******/ 	// no on chunks loaded
/******/ })();
/******/ 
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: ./dist/.transpiled/package.json
const package_namespaceObject = {"rE":"1.0.0"};
;// CONCATENATED MODULE: ./dist/.transpiled/src/report/characters.js
/** Controls, blanks other than the space, and whatever else leaves no ink or reorders its neighbours. */
const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** The character as JSON would escape it. */
function escaped(character) {
    const units = character.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return SHORT_ESCAPES[character] ?? units.join('');
}
/** The text on one line, with every invisible character spelt out. */
function visible(text) {
    return text.replace(INVISIBLE, escaped);
}
/** A message on one line. */
function unwrapped(text) {
    return text.replace(/\r?\n\s*/g, ' ');
}
function characters_clipped(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
function quoted(text) {
    return `"${visible(text.replace(/["\\]/g, '\\$&'))}"`;
}
/** A value, in quotes wherever it could be taken for another: NULL, empty text, blanks and invisible characters. */
function literal(value) {
    if (value === null)
        return 'NULL';
    const isAmbiguous = /^$|^null$|^[ "]| $| {2}/i.test(value) || visible(value) !== value;
    return isAmbiguous ? quoted(value) : value;
}
/** The Actions runner obeys `##[command]` anywhere in a log line, and `::command::` after leading blanks. */
function characters_withoutCommands(text) {
    return text.replaceAll('##[', '##\\[').replace(/^(\s*)::/gm, '$1\\::');
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/json.js

/** JSON that is as safe to print as the text is, and still parses to the same report. */
function renderJson(report) {
    return JSON.stringify(report, null, 2)
        .replace(INVISIBLE, (character) => (character === '\n' ? character : escaped(character)))
        .replaceAll('##[', `##${escaped('[')}`);
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __nccwpck_require__(7336);
;// CONCATENATED MODULE: ./dist/.transpiled/src/report/detail.js
const FULL_DETAIL = {
    items: 10_000,
    columns: 2000,
    sections: 1000,
    failing: 5000,
    matching: 5000,
    listing: 50_000,
};
/** Each step gives up what a reviewer would miss least. Past the last, only the verdict is left. */
const SHRINKING_DETAIL = [
    FULL_DETAIL,
    { items: 1000, columns: 2000, sections: 1000, failing: 5000, matching: 1000, listing: 20_000 },
    { items: 100, columns: 200, sections: 200, failing: 1000, matching: 500, listing: 8000 },
    { items: 25, columns: 100, sections: 50, failing: 500, matching: 200, listing: 4000 },
    { items: 10, columns: 50, sections: 20, failing: 200, matching: 0, listing: 2000 },
    { items: 10, columns: 50, sections: 5, failing: 200, matching: 0, listing: 2000 },
    { items: 5, columns: 20, sections: 3, failing: 50, matching: 0, listing: 1000 },
    { items: 3, columns: 8, sections: 1, failing: 10, matching: 0, listing: 1000 },
];

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/figures.js
const exact = new Intl.NumberFormat('en-US');
function sum(counts) {
    return counts.reduce((total, count) => total + count, 0);
}
function figure(value) {
    return exact.format(value);
}
/** `1.2M`, for figures that change too fast to read. */
function roughly(value) {
    return Math.round(value).toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 });
}
/** A decimal number, which may have more digits than a JavaScript number holds. */
function withSeparators(decimal) {
    return decimal.replace(/(?<=^-?)\d+/, (whole) => exact.format(BigInt(whole)));
}
/** `2,469 (4.9%)`. A part is never rounded to 0% or 100%. */
function withShare(count, whole) {
    if (!count || !whole)
        return figure(count);
    const share = count < whole ? Math.min(count / whole, 0.999) : 1;
    const digits = share < 0.01 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 };
    return `${figure(count)} (${share.toLocaleString('en-US', { style: 'percent', ...digits })})`;
}
function counted(count, noun) {
    return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}
function duration(seconds) {
    if (seconds < 9.95)
        return `${Math.max(seconds, 0.1).toFixed(1)} s`;
    const whole = Math.round(seconds);
    if (whole < 60)
        return `${whole} s`;
    const minutes = Math.floor(whole / 60);
    return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
/** `2027-01-02 14:03 UTC` */
function utcMinute(isoTime) {
    return `${new Date(isoTime).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
/** The items under each label, the commonest label first. */
function grouped(pairs) {
    const groups = new Map();
    for (const [label, item] of pairs) {
        const group = groups.get(label) ?? [];
        group.push(item);
        groups.set(label, group);
    }
    return [...groups].sort(([, a], [, b]) => b.length - a.length);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/document.js

const code = (text) => ({ text, style: 'code' });
const strong = (text) => ({ text, style: 'strong' });
const faint = (text) => ({ text, style: 'faint' });
function spansOf(part) {
    if (typeof part === 'number')
        return [{ text: figure(part) }];
    if (typeof part === 'string')
        return part ? [{ text: part }] : [];
    return Array.isArray(part) ? part : [part];
}
/** A template tag that keeps spans as they are and writes numbers with separators. */
function document_line(words, ...parts) {
    return words.flatMap((word, index) => [...spansOf(word), ...spansOf(parts[index] ?? '')]);
}
/** Joins the parts that are not empty. */
function joined(parts, separator = ', ') {
    return parts
        .map(spansOf)
        .filter((spans) => spans.length > 0)
        .flatMap((spans, index) => (index === 0 ? spans : [{ text: separator }, ...spans]));
}
/** The first few parts, and how many are left out. */
function firstOf(parts, most) {
    const rest = parts.length - most;
    return document_line `${joined(parts.slice(0, most))}${rest > 0 ? document_line ` and ${rest} more` : ''}`;
}
const paragraph = (content) => ({ type: 'paragraph', line: content });
const textColumn = (title) => ({ title: spansOf(title) });
const numberColumn = (title) => ({ title: spansOf(title), numeric: true });
const INDENTED_SETTING = /^\s+[a-z][a-z-]*: /;
/** The lines of a message that are not blank. An indented `option: value` is for pasting, and is kept in one piece. */
function linesOf(message) {
    return message
        .split(/\r?\n/)
        .filter((text) => text.trim())
        .map((text) => (INDENTED_SETTING.test(text) ? document_line `  ${code(text.trim())}` : spansOf(text.trim())));
}
/** The first few lines of a message, and how many are left out. */
function quote(message, most) {
    const lines = linesOf(message);
    const rest = lines.length - most;
    return {
        type: 'quote',
        lines: rest > 0 ? [...lines.slice(0, most), document_line `… and ${counted(rest, 'more line')}.`] : lines,
    };
}
function labelled(label, content) {
    return content.length > 0 ? [paragraph(document_line `${strong(label)}: ${content}`)] : [];
}
function folded(title, blocks) {
    return blocks.length > 0 ? [{ type: 'fold', title, blocks }] : [];
}
/** A grid of the first few items, and how many are left out. */
function gridOf(columns, items, most, cells) {
    const rows = items.slice(0, most).map((item) => cells(item).map(spansOf));
    const grid = rows.length > 0 ? [{ type: 'grid', columns, rows }] : [];
    return items.length > most ? [...grid, paragraph(document_line `… and ${items.length - most} more.`)] : grid;
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/sides.js
var model_sides = __nccwpck_require__(6368);
;// CONCATENATED MODULE: ./dist/.transpiled/src/report/keys.js



const BARS = '▁▂▃▄▅▆▇█';
/** Fewer keys than this have no shape worth naming. */
const FEWEST_FOR_A_SHAPE = 5;
const MOSTLY = 0.75;
const PREVIEW = 10;
function keySpan(key) {
    const parts = key.map((part) => (part !== null && /[,()]/.test(part) ? quoted(part) : literal(part)));
    return code(parts.length === 1 ? parts.join() : `(${parts.join(', ')})`);
}
function keyTitle({ key }) {
    return [code(key.join(', '))];
}
/** The key, and where it came from. Empty where no rows were compared. */
function keyChoice(table) {
    if (!table.keyOrigin)
        return [];
    if (table.key.length === 0)
        return document_line `no key`;
    if (hasDoubtfulKey(table))
        return document_line `guessed key ${keyTitle(table)} (${table.keyOrigin})`;
    return document_line `key ${keyTitle(table)}${table.keyOrigin === 'option' ? '' : ` (${table.keyOrigin})`}`;
}
/** Whether nothing promises that the key tells rows apart. */
function hasDoubtfulKey({ keyOrigin }) {
    return keyOrigin === 'id column' || keyOrigin === 'sorting key' || keyOrigin === 'none';
}
function runEntry([first, last]) {
    const dash = last.startsWith('-') ? ' – ' : '–';
    return { span: code(first === last ? first : first + dash + last), keys: Number(BigInt(last) - BigInt(first)) + 1 };
}
function entriesOf({ keys, runs }, most) {
    // A NULL key belongs to no run.
    const single = runs?.length ? keys.filter(([id]) => id === null) : keys;
    const singles = single.slice(0, most).map((key) => ({ span: keySpan(key), keys: 1 }));
    return [...singles, ...(runs ?? []).slice(0, most - singles.length).map(runEntry)];
}
/** The listed keys with runs of ids folded: the first few, and the rest. Each line says how many follow it. */
function keyLines(list, most) {
    const entries = entriesOf(list, most);
    const between = (from, to) => {
        const listed = joined(entries.slice(from, to).map((entry) => entry.span));
        const following = (list.count ?? 0) - sum(entries.slice(0, to).map((entry) => entry.keys));
        return listed.length > 0 && following > 0 ? document_line `${listed} and ${following} more` : listed;
    };
    const split = entries.length > PREVIEW * 2 ? PREVIEW : entries.length;
    return { preview: between(0, split), rest: between(split, entries.length) };
}
function shapeOf(counts) {
    const total = sum(counts);
    if (total < FEWEST_FOR_A_SHAPE)
        return '';
    const width = Math.ceil(counts.length / 8);
    const stretches = counts.slice(width - 1).map((_, start) => sum(counts.slice(start, start + width)));
    const densest = Math.max(...stretches);
    if (densest < total * MOSTLY)
        return 'spread out';
    const share = densest === total ? 'all' : 'mostly';
    if (stretches.at(-1) === densest)
        return `${share} at the high end`;
    return stretches[0] === densest ? `${share} at the low end` : `${share} in one stretch`;
}
/** Where in the key's range the drift lies. A single key still raises a bar, so nothing hides beside a peak. */
function strip({ from, to, counts }) {
    const peak = Math.max(...counts);
    const bars = counts.map((count) => (count === 0 ? '·' : BARS[Math.ceil((count / peak) * BARS.length) - 1]));
    return joined([code(from), { ...code(bars.join('')), tone: 'drift' }, code(to), shapeOf(counts)], ' ');
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/result.js
var result = __nccwpck_require__(5175);
;// CONCATENATED MODULE: ./dist/.transpiled/src/report/values.js



const WINDOW = 48;
const values_name = (text) => code(literal(text));
function valueSpan(value) {
    return value === null ? faint('NULL') : code(literal(value));
}
function windowStart({ source, target }, width) {
    const longest = Math.max(source.length, target.length);
    if (longest <= width)
        return 0;
    const differsAt = source.findIndex((character, index) => character !== target[index]);
    const start = Math.max(0, (differsAt < 0 ? source.length : differsAt) - Math.floor(width / 3));
    return Math.min(start, longest - width);
}
/** Text such as `é` in one code point and in two, which only escapes can tell apart. */
function lookAlike({ source, target }) {
    return source !== target && source?.normalize('NFKC') === target?.normalize('NFKC');
}
/** Two values that differ, each shown around the first place where they do. */
function valuePair(values, wasCut, width = WINDOW) {
    const characters = (0,model_sides/* eachSide */.nA)((side) => [...(values[side] ?? '')]);
    const start = windowStart(characters, width);
    return (0,model_sides/* eachSide */.nA)((side) => {
        if (values[side] === null)
            return [valueSpan(null)];
        const shown = characters[side].slice(start, start + width).join('');
        const span = lookAlike(values) ? code(quoted(shown).replace(/[^ -~]/gu, escaped)) : valueSpan(shown);
        const differsLater = wasCut && values.source === values.target;
        const goesOn = characters[side].length > start + width ? '…' : '';
        return document_line `${start > 0 ? '…' : ''}${span}${differsLater ? '… (differs further on)' : goesOn}`;
    });
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/schema.js




const MOST_NAMED = 3;
const DEFINITION_WINDOW = 120;
/** Such as "index `orders_day`", "column `note`" or "type of `total`". */
function subjectOf({ aspect, column, name: object }) {
    if (object !== undefined)
        return document_line `${aspect} ${values_name(object)}`;
    if (column === undefined)
        return document_line `${aspect}`;
    return document_line `${aspect}${aspect === 'column' ? '' : ' of'} ${values_name(column)}`;
}
/** How many schema differences are drift, and what the first few are in. Empty where there is none. */
function schemaFindings({ schema }) {
    const subjects = schema.filter(({ allowed }) => !allowed).map(subjectOf);
    if (subjects.length === 0)
        return [];
    return document_line `${counted(subjects.length, 'schema difference')} (${firstOf(subjects, MOST_NAMED)})`;
}
/** Line breaks and indents are shown as one space, unless they are all that differs. */
function definitionsOf(difference) {
    const flowing = (0,model_sides/* eachSide */.nA)((side) => difference[side]?.trim().replace(/\s*\n\s*/g, ' ') ?? null);
    return flowing.source === flowing.target ? difference : flowing;
}
function schemaGrid({ schema }, most) {
    return gridOf(['Schema difference', 'Source', 'Target'].map(textColumn), schema, most, (difference) => {
        const pair = valuePair(definitionsOf(difference), false, DEFINITION_WINDOW);
        return [
            document_line `${subjectOf(difference)}${difference.allowed ? ' (allowed)' : ''}`,
            ...model_sides/* SIDES */.BV.map((side) => (difference[side] === null ? faint('none') : pair[side])),
        ];
    });
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/verdict.js






const MOST_QUALIFIERS = 8;
const LONGEST_IN_A_SENTENCE = 200;
/** Sums over the tables in which each figure was counted, and `null` where it was counted in none. */
function totalsOf(tables) {
    const total = (pick) => {
        const counts = tables.map(pick).filter((count) => count !== null);
        return counts.length > 0 ? sum(counts) : null;
    };
    return {
        sourceRows: total((table) => table.sourceRows),
        targetRows: total((table) => table.targetRows),
        missing: total((table) => table.missing.count),
        extra: total((table) => table.extra.count),
        changed: total((table) => table.changed.count),
    };
}
/** Accepted drift passes, but is shown as fully as any other. */
const needsReview = ({ result }) => result !== 'match' && result !== 'saved';
/** The keys of one kind that are drift, accepted or not. */
function driftIn(table, kind) {
    return table[kind].allowed ? 0 : (table[kind].count ?? 0);
}
function differingKeys(table) {
    return sum(result/* DIFFERENCE_KINDS */.M0.map((kind) => driftIn(table, kind)));
}
/** The side that has no rows while the other has some. */
function emptySide({ sourceRows, targetRows }) {
    if (sourceRows === 0 && targetRows)
        return 'source';
    return targetRows === 0 && sourceRows ? 'target' : undefined;
}
/** How much of a table differs, from 0 to 1. One that a side lacks gets 2, to come before all others. */
function differingShare(table) {
    if (table.onlyIn)
        return 2;
    if (emptySide(table))
        return 1;
    if (table.segments?.differing)
        return table.segments.differing / table.segments.total;
    return differingKeys(table) / Math.max((table.sourceRows ?? 0) + driftIn(table, 'extra'), 1);
}
/** Errors, then drift, then accepted changes; and of each, first the tables of which most differs. */
function tablesToReview(report) {
    return report.tables
        .filter(needsReview)
        .sort((a, b) => result/* VERDICTS */.bk.indexOf(b.result) - result/* VERDICTS */.bk.indexOf(a.result) ||
        differingShare(b) - differingShare(a) ||
        differingKeys(b) - differingKeys(a));
}
function soleTable({ tables }) {
    return tables.length === 1 ? tables[0] : undefined;
}
function tableName(table) {
    return joined([values_name(table.name), table.targetName ? values_name(table.targetName) : ''], ' → ');
}
function keyCounts(tables) {
    return joined(result/* DIFFERENCE_KINDS */.M0.map((kind) => {
        const count = sum(tables.map((table) => driftIn(table, kind)));
        return count > 0 ? document_line `${count} ${kind}` : '';
    }));
}
function emptiness(table) {
    const side = emptySide(table);
    return side ? `the ${side} is empty${table.slice ? ' in this slice' : ''}` : '';
}
/** What counts of keys do not show. */
function otherFindings(table) {
    const { result, onlyIn, isView, segments } = table;
    if (result === 'error')
        return document_line `could not be compared`;
    return joined([
        onlyIn ? `${isView ? 'a view ' : ''}only in the ${onlyIn}` : '',
        emptiness(table),
        segments?.differing ? document_line `checksums differ in ${segments.differing} of ${counted(segments.total, 'segment')}` : '',
        schemaFindings(table),
    ]);
}
function findings(table) {
    return joined([keyCounts([table]), otherFindings(table)]);
}
/** All that limits a table's verdict. */
function scopeOf({ qualifiers, schema }) {
    return schema.some(({ allowed }) => allowed) ? [...qualifiers, 'extra columns allowed'] : qualifiers;
}
const isAcceptance = (qualifier) => qualifier.startsWith('accepted as ');
const qualifier = (text) => code(unwrapped(text));
function qualifierList(qualifiers) {
    return firstOf(qualifiers.map(qualifier), MOST_QUALIFIERS);
}
/** Every qualifier of the run and of its tables, because the rows of matching tables may be folded away. */
function runQualifiers({ qualifiers, tables }) {
    // Each table has an id of its own, and a list of them would crowd out the filters.
    const shared = (text) => (tables.length > 1 && isAcceptance(text) ? 'drift accepted' : text);
    const uses = grouped(tables.flatMap((table) => scopeOf(table).map((text) => [shared(text), table])));
    const ofTables = uses.map(([text, { length }]) => length < tables.length ? document_line `${qualifier(text)} (${counted(length, 'table')})` : qualifier(text));
    return firstOf([...qualifiers.map(qualifier), ...ofTables], MOST_QUALIFIERS);
}
/** A table's name and scope, to start an annotation. One is cut at 4,096 characters, so filters are cut first. */
function scopedName(table) {
    const qualifiers = scopeOf(table).map((text) => clipped(text, LONGEST_IN_A_SENTENCE));
    return line `${tableName(table)}${qualifiers.length > 0 ? line ` (${qualifierList(qualifiers)})` : ''}`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/columns.js




const MOST_IN_A_LINE = 8;
/** The most and the least changed columns. A bug beside an intended change is often among the least. */
function atBothEnds(columns, most) {
    return columns.toSpliced(Math.ceil(most / 2), Math.max(columns.length - most, 0));
}
/** The columns that differ, in one line. Empty where there is none. */
function columnList({ changedColumns = [], sourceRows }) {
    const shown = atBothEnds(changedColumns, MOST_IN_A_LINE);
    const rest = changedColumns.length - shown.length;
    return joined([
        ...shown.map((column) => document_line `${values_name(column.name)} in ${withShare(column.changed, sourceRows)}`),
        rest > 0 ? `and ${counted(rest, 'more column')}` : '',
    ]);
}
const sumCell = (sum) => (sum === undefined ? [] : document_line `${withSeparators(sum)}`);
/** A row for each column that differs. Figures that no column has are left out. */
function columnGrid({ changedColumns = [], sourceRows }, most) {
    const shown = atBothEnds(changedColumns, most);
    const figures = [
        [textColumn('Column'), (column) => [values_name(column.name)]],
        [numberColumn('Changed'), ({ changed }) => document_line `${withShare(changed, sourceRows)}`],
        [numberColumn('Became NULL'), ({ becameNull }) => document_line `${becameNull || ''}`],
        [numberColumn('Was NULL'), ({ wasNull }) => document_line `${wasNull || ''}`],
        [numberColumn('Source sum (changed rows)'), ({ sourceSum }) => sumCell(sourceSum)],
        [numberColumn('Target sum'), ({ targetSum }) => sumCell(targetSum)],
    ];
    const used = figures.filter(([, cell]) => shown.some((column) => cell(column).length > 0));
    const titles = used.map(([title]) => title);
    const grid = gridOf(titles, shown, most, (column) => used.map(([, cell]) => cell(column)));
    const rest = changedColumns.length - shown.length;
    return rest > 0 ? [...grid, paragraph(document_line `… and ${counted(rest, 'more column')} between these.`)] : grid;
}
/** Given only where the option would leave no drift. */
function nullAdvice(table) {
    const { result, changedColumns = [], changedRows = [], schema } = table;
    const hasOtherDrift = driftIn(table, 'missing') + driftIn(table, 'extra') > 0 ||
        schema.some(({ allowed }) => !allowed) ||
        changedRows.some(({ copies }) => copies && copies.source !== copies.target) ||
        changedColumns.some((column) => !column.isNullAgainstDefault);
    if (result !== 'drift' || changedColumns.length === 0 || hasOtherDrift)
        return [];
    const option = code('allow-null-as-default: true');
    return [paragraph(document_line `Every changed cell is NULL against a default. If the copy is meant to be so, set ${option}.`)];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/changes.js






const MOST_COLUMNS = 8;
const UNFOLDED_ROWS = 12;
const MOST_EXAMPLES = 2;
function whatChanged({ columns, copies }) {
    const names = columns.map((column) => values_name(column.name));
    const copyCounts = copies ? `${counted(copies.source, 'row')} in the source, ${copies.target} in the target` : '';
    const changes = joined([firstOf(names, MOST_COLUMNS), copyCounts], '; ');
    return changes.length > 0 ? changes : [faint('no column found')];
}
/** Rows that changed in the same way share a line. With only one way, the grid of columns has said it all. */
function keysByChange(table, { items: most }) {
    const rows = table.changedRows ?? [];
    const shown = rows.slice(0, most);
    const ways = grouped(shown.map((row) => [JSON.stringify([row.columns, row.copies]), row]));
    if (ways.length === 1 && table.changedColumns?.length && !rows[0]?.copies)
        return [];
    const grid = gridOf([textColumn('What changed'), textColumn(keyTitle(table))], ways, most, ([, alike]) => [
        whatChanged(alike[0]),
        joined(alike.map((row) => keySpan(row.key))),
    ]);
    return shown.length > UNFOLDED_ROWS ? folded(`What changed in ${counted(shown.length, 'row')}`, grid) : grid;
}
function changeGrid(table, changes, most) {
    return gridOf([keyTitle(table), 'Column', 'Source', 'Target'].map(textColumn), changes, most, (change) => {
        const key = keySpan(change.key);
        if ('copies' in change)
            return [key, faint('rows with this key'), change.copies.source, change.copies.target];
        const pair = change.values ? valuePair(change.values, change.cut ?? false) : (0,model_sides/* eachSide */.nA)(() => '');
        return [key, values_name(change.name), pair.source, pair.target];
    });
}
/** Examples of every column come first, since the listed rows may all have changed in the commonest one alone. */
function cellValues(table, detail) {
    const { changedColumns = [], changedRows = [] } = table;
    const examples = atBothEnds(changedColumns, detail.columns).flatMap(({ name, examples = [] }) => examples.slice(0, changedColumns.length > MOST_COLUMNS ? 1 : MOST_EXAMPLES).map((one) => ({ name, ...one })));
    const exampleCells = new Set(examples.map(({ key, name }) => JSON.stringify([key, name])));
    const others = changedRows.flatMap(({ key, columns, copies }) => [
        ...columns.filter(({ name }) => !exampleCells.has(JSON.stringify([key, name]))).map((one) => ({ key, ...one })),
        ...(copies ? [{ key, copies }] : []),
    ]);
    const changes = [...examples, ...others];
    const unfolded = changes.length > UNFOLDED_ROWS && examples.length > 0 ? examples.length : UNFOLDED_ROWS;
    const rest = changes.slice(unfolded);
    return [
        ...changeGrid(table, changes.slice(0, unfolded), unfolded),
        ...folded(counted(rest.length, 'more change'), changeGrid(table, rest, detail.items)),
    ];
}
/** What changed in single rows. */
function changeBlocks(table, detail) {
    const hasValues = table.changedColumns?.some((column) => column.examples?.length) ||
        table.changedRows?.some((row) => row.columns.some((column) => column.values));
    return (hasValues ? cellValues : keysByChange)(table, detail);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/overview.js






const KIND_TITLES = { missing: 'Missing', extra: 'Extra', changed: 'Changed' };
const KIND_COLUMNS = result/* DIFFERENCE_KINDS */.M0.map((kind) => numberColumn(KIND_TITLES[kind]));
const ROW_COLUMNS = [numberColumn('Source rows'), numberColumn('Target rows')];
const COUNT_COLUMNS = [...ROW_COLUMNS, ...KIND_COLUMNS];
function countCells(table) {
    const rows = [table.sourceRows, table.targetRows].map((count) => document_line `${count ?? '–'}`);
    const keys = result/* DIFFERENCE_KINDS */.M0.map((kind) => {
        const { count, allowed } = table[kind];
        if (!count)
            return document_line `${count ?? '–'}`;
        if (allowed)
            return document_line `${count} (allowed)`;
        return [{ ...strong(withShare(count, kind === 'extra' ? table.targetRows : table.sourceRows)), tone: table.result }];
    });
    return [...rows, ...keys];
}
function countGrid(table) {
    return gridOf(COUNT_COLUMNS, [table], 1, countCells);
}
function remarks(table) {
    const verdict = table.result === 'accepted' ? strong('accepted') : '';
    const key = hasDoubtfulKey(table) ? keyChoice(table) : '';
    const scope = qualifierList(scopeOf(table).filter((text) => !isAcceptance(text)));
    return joined([verdict, otherFindings(table), columnList(table), key, scope], '; ');
}
/** A row for each table, with the first few `figures` of its counts. */
function overview(tables, most, figures = COUNT_COLUMNS.length) {
    const hasRemarks = tables.slice(0, most).some((table) => remarks(table).length > 0);
    const columns = [
        textColumn('Table'),
        ...COUNT_COLUMNS.slice(0, figures),
        ...(hasRemarks ? [textColumn('Notes')] : []),
    ];
    return gridOf(columns, tables, most, (table) => [
        tableName(table),
        ...countCells(table).slice(0, figures),
        ...(hasRemarks ? [remarks(table)] : []),
    ]);
}
function matchingTables(report, detail) {
    const tables = report.tables.filter((table) => !needsReview(table));
    if (tables.length === 0)
        return [];
    const isCompared = tables.some((table) => table.result === 'match');
    const title = counted(tables.length, isCompared ? 'matching table' : 'table');
    if (detail.matching === 0)
        return [paragraph(document_line `Not listed: ${title}.`)];
    const lacksRows = tables.some((table) => table.missing.count);
    return folded(title, overview(tables, detail.matching, isCompared ? ROW_COLUMNS.length + Number(lacksRows) : 1));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/section.js












const MOST_GROUPS = 20;
const MOST_CANDIDATES = 5;
const KIND_MEANINGS = {
    missing: ' from the target',
    extra: ' in the target',
    changed: '',
};
/** Text for pasting. It is left out where cutting it, or spelling out its characters, would change what it does. */
function listing(language, text, detail) {
    const unbroken = text.replace(/[\n\t]/g, ' ');
    const canBeShown = text.length <= detail.listing && visible(unbroken) === unbroken;
    return canBeShown ? { type: 'listing', language, text } : paragraph(document_line `See the JSON report for this text.`);
}
function segmentName({ from, to, bucket }) {
    if (bucket)
        return document_line `hash bucket ${bucket.index + 1} of ${bucket.of}`;
    if (from === null)
        return to === null ? document_line `any key` : document_line `up to ${code(to)}`;
    return to === null ? document_line `from ${code(from)}` : document_line `${code(from)} to ${code(to)}`;
}
function segmentBlocks({ segments }, most) {
    const columns = [textColumn('Differing segment'), ...ROW_COLUMNS];
    return gridOf(columns, segments?.listed ?? [], most, (one) => [segmentName(one), one.sourceRows, one.targetRows]);
}
function groupBlocks({ groups }, most) {
    if (!groups?.values.length)
        return [];
    const shown = groups.values.slice(0, Math.min(most, MOST_GROUPS));
    const others = groups.values
        .slice(shown.length)
        .reduce((total, group) => total + group.missing + group.extra + group.changed, groups.others);
    const columns = [textColumn(document_line `By ${values_name(groups.column)}`), ...KIND_COLUMNS];
    const grid = gridOf(columns, shown, most, (group) => [
        valueSpan(group.value),
        ...result/* DIFFERENCE_KINDS */.M0.map((kind) => group[kind]),
    ]);
    return others > 0 ? [...grid, paragraph(document_line `… and ${counted(others, 'key')} under other values.`)] : grid;
}
/** Stands in for the lists of keys, which would be hashes that tell a reader nothing. */
function noKeyBlocks({ keyCandidates = [] }) {
    const candidates = keyCandidates.map((columns) => joined(columns.map(values_name), ' with '));
    const advice = candidates.length > 0
        ? document_line `Unique on both sides: ${firstOf(candidates, MOST_CANDIDATES)}.`
        : document_line `If some columns tell the rows apart, name them in ${code('key')}. The JSON report has the rows' hashes.`;
    return labelled('No key', document_line `whole rows were compared, so a changed row counts as one missing and one extra. ${advice}`);
}
function keyBlocks(table, most) {
    const lists = result/* DIFFERENCE_KINDS */.M0.filter((kind) => driftIn(table, kind)).map((kind) => ({
        kind,
        ...keyLines(table[kind], most),
    }));
    const previews = lists.map(({ kind, preview }) => {
        const label = document_line `${strong(`${figure(table[kind].count ?? 0)} ${kind}`)}${KIND_MEANINGS[kind]}`;
        return paragraph(joined([label, preview], ': '));
    });
    const rests = lists
        .filter(({ rest }) => rest.length > 0)
        .map(({ kind, rest }) => paragraph(document_line `${strong(KIND_TITLES[kind])}: ${rest}`));
    return [...previews, ...folded('More keys', rests)];
}
function spreadBlocks(table) {
    if (!table.spread || differingKeys(table) < 2)
        return [];
    return [paragraph(document_line `${strong('Where')}, by ${keyTitle(table)}: ${strip(table.spread)}`)];
}
function rowBlocks(table, detail) {
    if (table.key.length === 0)
        return differingKeys(table) > 0 ? noKeyBlocks(table) : [];
    return [
        ...columnGrid(table, detail.columns),
        ...nullAdvice(table),
        ...changeBlocks(table, detail),
        ...spreadBlocks(table),
        ...keyBlocks(table, detail.items),
    ];
}
function queryBlocks({ queries, key }, detail) {
    // With no key, the queries are lists of hashes too.
    if (key.length === 0)
        return [];
    const asked = model_sides/* SIDES */.BV.flatMap((side) => (queries?.[side] ? [{ place: `On the ${side}`, sql: queries[side] }] : []));
    const distinct = asked[0] && asked[0].sql === asked[1]?.sql ? [{ ...asked[0], place: 'On either side' }] : asked;
    const blocks = distinct.flatMap(({ place, sql }) => [paragraph(document_line `${place}:`), listing('sql', sql, detail)]);
    return folded('Select the listed rows', blocks);
}
/** All that is known of one table, below its verdict and its counts. */
function tableSection(table, detail) {
    const { items } = detail;
    return [
        ...(table.error ? [quote(table.error, detail.columns)] : []),
        ...schemaGrid(table, items),
        ...rowBlocks(table, detail),
        ...groupBlocks(table, items),
        ...segmentBlocks(table, items),
        ...queryBlocks(table, detail),
    ];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/footer.js






const SHORT_COMMIT = 7;
function effort(report) {
    const { sourceRows, targetRows } = totalsOf(report.tables);
    const time = duration(report.seconds);
    if (sourceRows === null)
        return document_line `rowgate ran for ${time}`;
    if (report.result === 'saved')
        return document_line `rowgate read ${counted(sourceRows, 'row')} in ${time}`;
    return document_line `rowgate compared ${counted(sourceRows, 'source row')} with ${counted(targetRows ?? 0, 'target row')} in ${time}`;
}
function footer(report, detail, { runUrl, commit }) {
    const only = soleTable(report);
    const checked = commit ? document_line `commit ${code(commit.slice(0, SHORT_COMMIT))}` : '';
    const places = model_sides/* SIDES */.BV.map((side) => (report[side] ? document_line `${side} ${code(report[side])}` : ''));
    const link = runUrl ? { text: 'full report', href: runUrl } : '';
    const footnote = {
        type: 'footnote',
        line: joined([checked, effort(report), only ? keyChoice(only) : '', ...places, link], ' · '),
    };
    return [...folded('Repeat this run', report.command ? [listing('sh', report.command, detail)] : []), footnote];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/headline.js



function nounFor(tables) {
    if (tables.every((table) => table.isView))
        return 'views';
    return tables.some((table) => table.isView) ? 'tables and views' : 'tables';
}
const withResult = ({ tables }, verdict) => tables.filter((table) => table.result === verdict);
function matchHeadline(report) {
    const { tables } = report;
    const only = soleTable(report);
    const noun = nounFor(tables);
    const isPair = tables.length === 2 && tables[0]?.isView === tables[1]?.isView;
    const subject = only ? tableName(only) : document_line `${isPair ? 'both' : document_line `all ${tables.length}`} ${noun}`;
    const [has, is] = only ? ['has', 'is'] : ['have', 'are'];
    const { sourceRows, missing } = totalsOf(tables);
    if (sourceRows === null)
        return document_line `Match: ${subject} ${has} the same schema on both sides`;
    const rows = counted(sourceRows, 'row');
    if (missing)
        return document_line `Match: the target holds a subset of ${subject}, with ${missing} of ${rows} missing (allowed)`;
    const withRows = tables.filter((table) => table.sourceRows !== null).length;
    if (withRows < tables.length)
        return document_line `Match: ${withRows} of ${tables.length} ${noun} by rows, the rest by schema`;
    if (sourceRows === 0)
        return document_line `Match: ${subject} ${is} empty on both sides`;
    return document_line `Match: ${subject} ${has} the same ${rows} on both sides`;
}
/** The tables that have the run's own verdict, and what differs in them. */
function changeIn(report) {
    const only = soleTable(report);
    if (only)
        return joined([tableName(only), findings(only)], ': ');
    const { tables } = report;
    const differing = withResult(report, report.result);
    const inSchema = differing.flatMap(({ schema }) => schema.filter(({ allowed }) => !allowed)).length;
    const oneSided = differing.filter((table) => table.onlyIn).length;
    const found = joined([
        keyCounts(differing),
        inSchema > 0 ? counted(inSchema, 'schema difference') : '',
        oneSided > 0 ? document_line `${oneSided} on one side only` : '',
    ]);
    return joined([document_line `${differing.length} of ${tables.length} ${nounFor(tables)}`, found], ': ');
}
function errorHeadline(report) {
    const { tables } = report;
    const only = soleTable(report);
    const errors = withResult(report, 'error').length;
    const drifts = withResult(report, 'drift').length;
    if (errors === 0)
        return document_line `Error: ${tables.length === 0 ? 'nothing was compared' : 'the run did not finish'}`;
    if (only)
        return document_line `Error: ${tableName(only)} could not be compared`;
    return joined([
        document_line `Error in ${errors} of ${tables.length} ${nounFor(tables)}`,
        drifts ? document_line `drift in ${drifts}` : '',
    ]);
}
function savedHeadline(report) {
    const only = soleTable(report);
    return document_line `Fingerprint saved for ${only ? tableName(only) : document_line `${report.tables.length} ${nounFor(report.tables)}`}`;
}
const HEADLINES = {
    saved: savedHeadline,
    match: matchHeadline,
    accepted: (report) => document_line `Accepted drift in ${changeIn(report)}`,
    drift: (report) => document_line `Drift in ${changeIn(report)}`,
    error: errorHeadline,
};
/** A resumed run's verdict rests partly on rows that were read earlier, so the headline says when. */
function headline(report) {
    const resumed = report.resumedFrom ? document_line ` (resumed from a run of ${code(utcMinute(report.resumedFrom))})` : '';
    return document_line `${HEADLINES[report.result](report)}${resumed}`;
}
/** How many tables, views and schema objects were compared. Empty for plain tables, which the headline counts. */
function coverage({ tables }) {
    const compared = tables.filter(({ result, onlyIn }) => result !== 'error' && result !== 'saved' && !onlyIn);
    const views = compared.filter((table) => table.isView).length;
    const objects = compared.flatMap((table) => table.schemaObjects ?? []);
    if (views === 0 && objects.length === 0)
        return [];
    return joined([
        views < compared.length ? counted(compared.length - views, 'table') : '',
        views > 0 ? counted(views, 'view') : '',
        objects.length > 0 ? counted(sum(objects), 'schema object') : '',
    ]);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/settings.js



// Lines that a user pastes into a config file.
const PLAIN_NAME = /^[\p{L}\p{N}_.$-]+$/u;
const PLAIN_YAML = /^(?!null$)[\p{L}\p{N}_][\p{L}\p{N}_.@, -]*$/u;
/** A name as options take it: double quotes keep it from being split at a comma or read as a glob. */
const optionName = (name) => (PLAIN_NAME.test(name) ? name : `"${name.replaceAll('"', '""')}"`);
const yamlText = (text) => (PLAIN_YAML.test(text) ? text : quoted(text));
function yamlList(names) {
    // A config file would replace `${NAME}` by an environment variable, but for a second dollar sign.
    const items = names.map((name) => name.replace(/\$\{\w+\}/g, (reference) => `$${reference}`));
    // Text can also be pasted into a workflow, but is split at every line break.
    return items.some((item) => item.includes('\n')) ? `[${items.map(quoted).join(', ')}]` : yamlText(items.join(', '));
}
const acceptLine = (entries) => `accept: ${yamlList(entries)}`;
/** It is left out whole where it is for more tables than the report has room for, since a part would mislead. */
function yamlBlock(lines, tables, detail) {
    if (tables.length > detail.failing)
        return paragraph(document_line `See the JSON report for this text.`);
    return { type: 'listing', language: 'yaml', text: lines.join('\n') };
}
/** The setting that gives a key to each table that lacks one and could have one. */
function keySetting(report, detail) {
    const tables = report.tables.filter((table) => table.keyCandidates?.length);
    if (tables.length === 0)
        return [];
    const keyLine = ({ keyCandidates }) => `key: ${yamlList(keyCandidates?.[0]?.map(optionName) ?? [])}`;
    const isSole = soleTable(report) !== undefined;
    const lines = isSole
        ? tables.map(keyLine)
        : ['tables:', ...tables.flatMap((table) => [`  ${yamlText(optionName(table.name))}:`, `    ${keyLine(table)}`])];
    return [
        paragraph(document_line `${strong('To see which rows and columns changed')}, ${isSole ? 'set' : 'add to the config file'}:`),
        yamlBlock(lines, tables, detail),
    ];
}
/** Ends a table's section, for a reviewer who approves of some tables only. */
function ownEntry({ result, accept }) {
    return result === 'drift' && accept
        ? [paragraph(document_line `To accept this table alone: ${code(acceptLine([accept]))}`)]
        : [];
}
/** One line for all tables. It repeats the entries that are accepted already, so that it can replace the old line. */
function acceptSetting({ tables }, detail) {
    const changed = tables.filter((table) => table.accept);
    if (!changed.some((table) => table.result === 'drift'))
        return [];
    const isAll = tables.every((table) => table.accept || !needsReview(table));
    const limit = isAll ? 'Any other change still fails.' : 'It cannot pass an error, or drift whose rows were not read.';
    return [
        paragraph(document_line `${strong('If all of this is intended')}, commit this line to the config file. ${limit}`),
        yamlBlock([acceptLine(changed.map((table) => table.accept ?? ''))], changed, detail),
    ];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/layout.js








const UNFOLDED_SECTIONS = 3;
function oneTable(table, report, detail) {
    // The headline of a match already gives its one figure.
    const hasCounts = needsReview(report) && (table.sourceRows !== null || table.targetRows !== null);
    return [...(hasCounts ? countGrid(table) : []), ...tableSection(table, detail)];
}
function manyTables(report, detail) {
    const toReview = tablesToReview(report);
    const hasSeveralEntries = toReview.filter((table) => table.accept).length > 1;
    const sections = toReview
        .filter((table) => !table.onlyIn)
        .slice(0, detail.sections)
        .map((table) => [
        { type: 'heading', level: 3, verdict: table.result, line: joined([tableName(table), findings(table)], ': ') },
        ...labelled('Scope', qualifierList(scopeOf(table))),
        ...tableSection(table, detail),
        ...(hasSeveralEntries ? ownEntry(table) : []),
    ]);
    const rest = sections.slice(UNFOLDED_SECTIONS);
    return [
        ...overview(toReview, detail.failing),
        ...matchingTables(report, detail),
        ...sections.slice(0, UNFOLDED_SECTIONS).flat(),
        ...folded(`Details of ${counted(rest.length, 'more table')}`, rest.flat()),
    ];
}
function verdictBlocks(report) {
    return [
        { type: 'heading', level: 2, verdict: report.result, line: headline(report) },
        ...labelled('Scope', runQualifiers(report)),
        ...labelled('Compared', coverage(report)),
    ];
}
/** The verdict and its qualifiers first, then the counts, then the keys, and last what to do about them. */
function layOut(report, detail, setting) {
    const only = soleTable(report);
    const messages = [report.error ?? '', setting.notes?.join('\n') ?? '', report.notes?.join('\n') ?? ''];
    return [
        ...verdictBlocks(report),
        ...messages.filter(Boolean).map((message) => quote(message, detail.columns)),
        ...(only ? oneTable(only, report, detail) : manyTables(report, detail)),
        ...keySetting(report, detail),
        ...acceptSetting(report, detail),
        ...footer(report, detail, setting),
    ];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/text.js




const NO_COLORS = picocolors.createColors(false);
const MARKS = { saved: '✓', match: '✓', accepted: '✓', drift: '✗', error: '!' };
const TONES = { saved: 'cyan', match: 'green', accepted: 'blue', drift: 'red', error: 'yellow' };
const STYLES = { code: 'cyan', strong: 'bold', faint: 'dim' };
const SCREEN_LINES = 40;
/** A terminal folds nothing, so a long list of matching tables would push the drift off the screen. */
const TEXT_DETAIL = { ...FULL_DETAIL, matching: 20 };
function printSpan({ text, style, tone }, colors) {
    const shown = visible(style === 'code' ? text : unwrapped(text));
    if (tone)
        return colors[TONES[tone]](shown);
    return style ? colors[STYLES[style]](shown) : shown;
}
function printLine(spans, colors) {
    return spans.map((span) => printSpan(span, colors)).join('');
}
function printGrid({ columns, rows }, colors) {
    const widthOf = (cell = []) => [...printLine(cell, NO_COLORS)].length;
    const widths = columns.map(({ title }, at) => Math.max(widthOf(title), ...rows.map((row) => widthOf(row[at]))));
    const printRow = (cells) => {
        const padded = cells.map((cell, at) => {
            const padding = ' '.repeat((widths[at] ?? 0) - widthOf(cell));
            return columns[at]?.numeric ? padding + printLine(cell, colors) : printLine(cell, colors) + padding;
        });
        return `  ${padded.join('  ')}`.trimEnd();
    };
    return [colors.dim(printRow(columns.map((column) => column.title))), ...rows.map(printRow)].join('\n');
}
function printBlock(block, colors) {
    switch (block.type) {
        case 'heading':
            return colors.bold(colors[TONES[block.verdict]](`${MARKS[block.verdict]} ${printLine(block.line, NO_COLORS)}`));
        case 'paragraph':
            return printLine(block.line, colors);
        case 'quote':
            return block.lines.map((line) => printLine(line, colors)).join('\n');
        case 'footnote':
            return colors.dim(printLine(block.line, NO_COLORS));
        case 'grid':
            return printGrid(block, colors);
        case 'listing':
            // An indent would change SQL or a command that has a line break inside quotes.
            return block.language === 'yaml' ? block.text.replace(/^/gm, '  ') : `  ${block.text}`;
        case 'fold':
            return `${colors.bold(block.title)}\n${printBlocks(block.blocks, colors)}`;
    }
}
function printBlocks(blocks, colors) {
    const gapAfter = (block, next) => block.type === 'paragraph' && (next.type === 'paragraph' || next.type === 'listing') ? '\n' : '\n\n';
    return blocks
        .map((block, index) => {
        const next = blocks[index + 1];
        return printBlock(block, colors) + (next ? gapAfter(block, next) : '');
    })
        .join('');
}
/** The report for a terminal or a log. */
function renderText(report, { colored = false, ...setting } = {}) {
    const colors = picocolors.createColors(colored);
    const text = printBlocks(layOut(report, TEXT_DETAIL, setting), colors);
    const hasScrolledAway = text.split('\n').length > SCREEN_LINES;
    return characters_withoutCommands(hasScrolledAway ? `${text}\n\n${printBlocks(verdictBlocks(report), colors)}` : text);
}
/** One line that is safe in a log or an annotation. */
function plainText(spans) {
    return withoutCommands(printLine(spans, NO_COLORS));
}

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");
;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
// EXTERNAL MODULE: ./dist/.transpiled/src/model/errors.js
var errors = __nccwpck_require__(1277);
;// CONCATENATED MODULE: ./dist/.transpiled/src/run/masking.js

const MASK = '***';
/** These hold rowgate's own words and sums, which scripts and the renderers rely on. All other text is masked. */
const FIXED_FIELDS = new Set(['result', 'onlyIn', 'keyOrigin', 'aspect', 'resumedFrom', 'terms', 'hash', 'readAt']);
/** An id holds an all-digit password only by chance, and a gap among the ids would show what the password is. */
const INTEGER = /^-?\d+$/;
/** In `table@id`, the id is a hash, which holds a password only by chance and must stay whole to be pasted. */
const TABLE_OF_ENTRY = /^.*(?=@)/s;
/**
 * A copy of the report with no secret in its text. Servers and proxies may quote what they were sent, and a table of
 * settings may hold the password in a key or a value.
 */
function masked(report, secrets) {
    // A secret that holds a shorter one must go first, or its remainder would show.
    const longestFirst = secrets.toSorted((a, b) => b.length - a.length);
    const maskText = (text) => INTEGER.test(text) ? text : longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
    const holdsSecret = (text) => typeof text === 'string' && maskText(text) !== text;
    // A masked query would select other rows, and SQL may spell a key's secret in a way that masking would miss.
    const withSafeQueries = (table) => {
        const keys = result/* DIFFERENCE_KINDS */.M0.flatMap((kind) => table[kind].keys.flat());
        return [...keys, ...Object.values(table.queries ?? {})].some(holdsSecret) ? { ...table, queries: undefined } : table;
    };
    const json = JSON.stringify({ ...report, tables: report.tables.map(withSafeQueries) }, (field, value) => {
        if (typeof value !== 'string' || FIXED_FIELDS.has(field))
            return value;
        return field === 'accept' ? value.replace(TABLE_OF_ENTRY, maskText) : maskText(value);
    });
    return JSON.parse(json);
}

// EXTERNAL MODULE: ./node_modules/ms/index.js
var ms = __nccwpck_require__(744);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/groups.js
var groups = __nccwpck_require__(5530);
// EXTERNAL MODULE: ./dist/.transpiled/src/compare/select/names.js
var select_names = __nccwpck_require__(6027);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/select/listing.js


const qualified = ({ table }) => `${table.schema}.${table.name}`;
// Two connections to one database list its tables as different objects.
const placeOf = ({ store, table }) => JSON.stringify([store.label, table.schema, table.name]);
function byName(entries) {
    return new Map([...(0,groups/* groupBy */.$)(entries, ([name]) => name)].map(([name, all]) => [name, all.map(([, listed]) => listed)]));
}
/** All the tables of one side. */
class Listing {
    tables;
    takesViews;
    isFile;
    /** Where a pattern that names no schema looks first. */
    defaultSchema;
    byLowerCase;
    /** Without `takesViews`, globs leave views out. */
    constructor(tables, takesViews = true) {
        this.tables = tables;
        this.takesViews = takesViews;
        this.isFile = tables.some(({ store }) => store.nameless);
        this.defaultSchema = tables.find(({ table }) => table.inDefaultSchema)?.table.schema ?? '';
        this.byLowerCase = byName(tables.flatMap((one) => [one.table.name, qualified(one)].map((name) => [name.toLowerCase(), one])));
    }
    /** Each table under every name that means it. */
    get names() {
        const bare = this.tables.filter(({ table }) => table.inDefaultSchema);
        return byName([
            ...bare.map((one) => [one.table.name, one]),
            ...this.tables.map((one) => [qualified(one), one]),
        ]);
    }
    /** The tables that a name or glob selects. */
    select(pattern, takesViews = this.takesViews) {
        const isSelected = ([name, { table }]) => !(table.derived || (table.isView && !takesViews)) || !(0,select_names/* isGlob */.fg)(pattern) || name === pattern;
        return byName(this.matches(pattern).filter(isSelected));
    }
    /** The tables that any of these patterns means, views and partitions included. */
    meant(patterns) {
        return new Set(patterns.flatMap((pattern) => this.matches(pattern).map(([, listed]) => listed)));
    }
    /** A file's one table takes the name of what it is compared with. */
    namedAfter(other, patterns) {
        if (!this.isFile)
            return this;
        const [name = patterns[0]] = patterns.flatMap((pattern) => [...other.select(pattern).keys()]);
        return new Listing(this.tables.map(({ store, table }) => ({ store, table: { ...table, name } })));
    }
    // A dot may be part of a name, so the pattern is not taken apart.
    matches(pattern) {
        const spellings = [pattern, (0,select_names/* unquoted */.qZ)(pattern)].map((name) => name.toLowerCase());
        const candidates = (0,select_names/* isGlob */.fg)(pattern)
            ? this.tables
            : [...new Set(spellings.flatMap((name) => this.byLowerCase.get(name) ?? []))];
        const inDefault = candidates.filter(({ table }) => table.inDefaultSchema);
        const bare = new Set((0,select_names/* matching */.wC)(pattern, inDefault, ({ table }) => table.name));
        // A table called `sales.old` must not keep `sales.*` from the schema.
        const mayHaveSchema = pattern.includes('.') && (bare.size === 0 || (0,select_names/* isGlob */.fg)(pattern));
        const inSchemas = mayHaveSchema ? (0,select_names/* matching */.wC)(pattern, candidates, qualified) : [];
        return [
            ...[...bare].map((listed) => [listed.table.name, listed]),
            ...inSchemas.filter((one) => !bare.has(one)).map((listed) => [qualified(listed), listed]),
        ];
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/select/views.js



/** Views are seldom copied to another engine or to a file, so there a glob does not insist on one. */
function withoutUncopiedViews(pairs, { table: patterns = [] }, engines) {
    const lone = new Listing(pairs.flatMap(({ tables: { source, target } }) => {
        const [held, otherEngine] = source.length > 0 ? [source, engines.target] : [target, engines.source];
        const isLone = otherEngine !== undefined && (source.length === 0 || target.length === 0);
        return held.filter(({ table }) => isLone && table.isView && (table.fingerprint ?? table).engine !== otherEngine);
    }));
    const named = lone.meant(patterns.filter((pattern) => !(0,select_names/* isGlob */.fg)(pattern)));
    const uncopied = new Set(lone.tables.filter((view) => !named.has(view)));
    return pairs.filter(({ tables }) => ![...tables.source, ...tables.target].some((one) => uncopied.has(one)));
}
/** `selected` are the pairs before any were dropped, and `compared` those that are left. */
function viewsLeftOut({ table: patterns = [], 'exclude-table': exclusions = [] }, listed, selected, compared) {
    const kept = new Set(compared);
    const places = new Set(selected.flatMap(({ tables }) => [...tables.source, ...tables.target].map(placeOf)));
    const passedOver = model_sides/* SIDES */.BV.flatMap((side) => {
        const views = new Listing(listed[side].filter(({ table }) => table.isView));
        const excluded = views.meant(exclusions);
        return patterns
            .filter(select_names/* isGlob */.fg)
            .flatMap((pattern) => [...views.select(pattern)])
            .filter(([, tables]) => tables.some((view) => !places.has(placeOf(view)) && !excluded.has(view)))
            .map(([name]) => name);
    });
    return [...new Set([...passedOver, ...selected.filter((pair) => !kept.has(pair)).map(({ name }) => name)])].sort();
}
/** Says why a view may differ where its definition and all tables agree. */
function viewNotes(tables) {
    const differing = tables.filter(({ result }) => result !== 'match');
    const isPuzzling = ({ result, isView, schema, schemaObjects }) => result === 'drift' && isView === true && schemaObjects !== undefined && schema.length === 0;
    if (differing.length === 0 || differing.length === tables.length || !differing.every(isPuzzling))
        return [];
    return [
        'Only views differ, and their definitions agree. A view that aggregates without ORDER BY, calls now(), or is materialized and stale can differ over equal tables. For such a view, set check: schema under tables in the config file.',
    ];
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __nccwpck_require__(1455);
;// CONCATENATED MODULE: ./dist/.transpiled/src/config/config-file.js


const VARIABLE = /\$(\$?)\{(\w+)\}/g;
const USUAL_ADVICE = 'Quote values that start with * or hold ": ", and check the indentation.';
const ADVICE = {
    BAD_DQ_ESCAPE: 'Put a value with backslashes, such as a Windows path, in single quotes.',
    DUPLICATE_KEY: 'Give each option once.',
    TAB_AS_INDENT: 'Indent with spaces.',
};
const isMap = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** The file's settings, with every scalar as the text that was typed, so that a password such as 007 survives. */
async function readConfigFile(path) {
    const bytes = await (0,promises_.readFile)(path).catch((error) => {
        throw new Error(`cannot be read (${error.code}).`);
    });
    const yaml = await __nccwpck_require__.e(/* import() */ 815).then(__nccwpck_require__.t.bind(__nccwpck_require__, 8815, 19));
    let text;
    try {
        text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    }
    catch {
        throw new Error('is not UTF-8 text. Save it as UTF-8.');
    }
    // YAML takes a lone CR for a line end, but this parser does not.
    const lineCounter = new yaml.LineCounter();
    const document = yaml.parseDocument(text.replace(/\r\n?/g, '\n'), {
        schema: 'failsafe',
        merge: true,
        uniqueKeys: false,
        lineCounter,
    });
    // The parser's own search for repeated keys takes quadratic time.
    yaml.visit(document, {
        Map(_, { items }) {
            const seen = new Set();
            for (const { key } of items) {
                if (!yaml.isScalar(key) || key.source === '<<')
                    continue;
                const [start = 0] = key.range ?? [];
                if (seen.has(key.value))
                    document.errors.push(new yaml.YAMLParseError([start, start], 'DUPLICATE_KEY', ''));
                seen.add(key.value);
            }
        },
    });
    const [flaw] = [...document.errors, ...document.warnings];
    // The parser's own message may quote the line, and a password with it.
    if (flaw)
        throw new Error(`is not valid YAML at line ${lineCounter.linePos(flaw.pos[0]).line}: ${flaw.code.toLowerCase().replaceAll('_', ' ')}. ${ADVICE[flaw.code] ?? USUAL_ADVICE}`);
    let settings;
    try {
        settings = document.toJS() || {};
    }
    catch (error) {
        throw new Error(`is not valid YAML: ${(0,errors/* messageOf */.bD)(error).replace(/:.*/s, '')}. Quote values that start with *.`);
    }
    if (!isMap(settings))
        throw new Error('must be a map from option names to values.');
    return settings;
}
/**
 * Replaces each `${NAME}` by that environment variable. `$${NAME}` stands for the text itself. GitHub turns an unset
 * secret into an empty variable, so one may be empty only as an option's whole value, which the option then judges.
 */
function expand(value, environment, isWholeOption = true) {
    const expandPart = (part) => expand(part, environment, false);
    if (Array.isArray(value))
        return value.map(expandPart);
    if (isMap(value))
        return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, expandPart(item)]));
    if (typeof value !== 'string')
        return value;
    return value.replace(VARIABLE, (reference, isEscaped, name) => {
        if (isEscaped)
            return reference.slice(1);
        const found = environment[name];
        if (found === undefined)
            throw new Error(`the environment variable ${name} is not set.`);
        if (found === '' && !(isWholeOption && reference === value.trim()))
            throw new Error(`the environment variable ${name} is empty.`);
        return found;
    });
}

// EXTERNAL MODULE: ./dist/.transpiled/src/config/options.js
var options = __nccwpck_require__(7167);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
;// CONCATENATED MODULE: ./dist/.transpiled/src/config/streams.js

const STANDARD_OUTPUTS = [1, 2];
function statOf(path) {
    try {
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        // Whoever writes the file says why it cannot be reached.
        return undefined;
    }
}
/** The open descriptor that a path stands for, such as 1 for /dev/stdout or for the log that stdout goes to. */
function descriptorAt(path) {
    const found = statOf(path);
    const numbered = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path);
    if (found && numbered)
        return Number(numbered[1]);
    return STANDARD_OUTPUTS.find((descriptor) => {
        const open = (0,external_node_fs_.fstatSync)(descriptor);
        return open.ino !== 0 && open.ino === found?.ino && open.dev === found.dev;
    });
}
/** Whether the path is a pipe, a device or an open descriptor: something to add to, and never to replace or remove. */
function isStream(path) {
    const found = statOf(path);
    return found !== undefined && !found.isDirectory() && (!found.isFile() || descriptorAt(path) !== undefined);
}

// EXTERNAL MODULE: ./dist/.transpiled/src/config/values.js
var values = __nccwpck_require__(4067);
;// CONCATENATED MODULE: ./dist/.transpiled/src/config/config.js





const KNOWN = new Map(options/* DEFINITIONS */.L);
const FOR_FILES = new Map([...KNOWN].filter(([name]) => name !== 'config-file'));
const FOR_TABLES = new Map([...KNOWN].filter(([, { scope }]) => scope === 'table'));
const AS_TYPED = { place: '', known: KNOWN, prepare: (value) => value };
const DEFAULTS = Object.fromEntries(options/* DEFINITIONS */.L.map(([name, definition]) => [name, definition.default]));
const MAY_HOLD_SECRETS = /^(source|target)(-password|-ca)?$|token/;
const MAY_HOLD_URLS = /^(source|target)(-password)?$|^comment-key$/;
const URL_WITH_PASSWORD = /^\s*(jdbc:)?[a-z][\w+]*:\/\/\S*(:\S*@|password=|ssl[-_]?key=)/im;
const FOR_MERGING = ['merge-reports', 'table', 'accept', 'report', 'config-file'];
const NULLS = new Set(['~', 'null']);
const UNSET_ADVICE = 'Check that its secret or variable is set.';
/** Later layers win, except that `exclude` lists add up. */
function optionsFor(base, layers) {
    const exclude = [base, ...layers].flatMap((layer) => layer.exclude ?? []);
    return Object.assign({}, base, ...layers, { exclude: exclude.length > 0 ? exclude : undefined });
}
async function loadConfig(given, environment) {
    const mistakes = [];
    const inputs = parseLayer(given, AS_TYPED, mistakes);
    const path = inputs['config-file'];
    const file = path ? await loadFile(path, environment, mistakes) : { options: {}, tables: [] };
    const { tables } = file;
    const options = optionsFor(parseLayer(DEFAULTS, AS_TYPED, mistakes), [file.options, inputs]);
    if (tables.length > 0)
        options.table ??= tables.map(([pattern]) => pattern);
    const lacks = options['merge-reports'] ? besideMerging(inputs) : lacking(options);
    return { options, tables, mistakes: [...mistakes, ...lacks, ...conflicts(options, tables)] };
}
async function loadFile(path, environment, mistakes) {
    const { tables: perTable, ...settings } = await readConfigFile(path).catch((error) => {
        mistakes.push(`The config file ${path} ${(0,errors/* messageOf */.bD)(error)}`);
        return {};
    });
    const prepare = (value) => (NULLS.has(value) ? undefined : expand(value ?? '', environment));
    const options = parseLayer(settings, { place: `${path}: `, known: FOR_FILES, prepare }, mistakes);
    if (perTable && !isMap(perTable)) {
        mistakes.push(`${path}: tables must be a map from table names to their options. For a list, use table.`);
    }
    const tables = Object.entries(isMap(perTable) ? perTable : {}).map(([pattern, own]) => {
        if (own && !isMap(own) && !NULLS.has(own))
            mistakes.push(`${path}: tables.${pattern} must be a map of options.`);
        const layer = { place: `${path}, tables.${pattern}: `, known: FOR_TABLES, prepare };
        return [pattern, parseLayer(isMap(own) ? own : {}, layer, mistakes)];
    });
    return { options, tables };
}
function parseLayer(settings, layer, mistakes) {
    const options = {};
    for (const [name, given] of Object.entries(settings)) {
        try {
            const value = parseOption(name, given, layer);
            if (value !== undefined)
                options[name] = value;
        }
        catch (error) {
            mistakes.push(layer.place + (0,errors/* messageOf */.bD)(error));
        }
    }
    return options;
}
/** `undefined` for an option that is left blank. */
function parseOption(name, given, { known, prepare }) {
    const definition = known.get(name);
    if (!definition && KNOWN.has(name))
        throw new Error(`${name} cannot be set here.`);
    // A line that lacks the space after its colon becomes a key, value and all.
    if (!definition)
        throw new Error(`unknown key "${name.replace(/[:=].*/s, '')}".${(0,errors/* didYouMean */.au)(name, [...known.keys(), 'tables'])}`);
    const value = prepare(given);
    if (value === undefined)
        return undefined;
    const isBlank = value === '' || (typeof value === 'string' && !value.trim() && !name.endsWith('password'));
    if (isBlank && definition.refusesEmpty?.includes('value'))
        throw new Error(`${name} is empty. ${UNSET_ADVICE}`);
    if (isBlank || (Array.isArray(value) && value.length === 0 && name.startsWith('exclude')))
        return undefined;
    if (definition.refusesEmpty?.includes('item') && (0,values/* hasEmptyItem */.tp)(value, definition.kind))
        throw new Error(`${name} has an empty entry. ${UNSET_ADVICE}`);
    // Messages and reports quote names and paths, and would show the password.
    if (!MAY_HOLD_URLS.test(name) && [value].flat().some((item) => URL_WITH_PASSWORD.test(String(item))))
        throw new Error(`${name} holds a database's URL, which belongs in source or target.`);
    const { success, data } = definition.kind.schema.safeParse(value);
    if (success)
        return data;
    const shown = MAY_HOLD_SECRETS.test(name) || /:\/\//.test(JSON.stringify(given)) ? '' : `, not ${JSON.stringify(given)}`;
    throw new Error(`${name} must be ${definition.kind.expects}${shown}.`);
}
function lacking(options) {
    return [
        !options.source && 'source is empty. Give the URL of a database, or the path of a file.',
        !options.target &&
            !options['save-fingerprint'] &&
            'target is empty. Give the URL of a database, or the path of a file.',
        !options.table && "table is empty. Give a table's name, or '*' for all.",
    ].filter((mistake) => typeof mistake === 'string');
}
/** A config file may hold more, since the jobs that wrote the reports can share it. */
function besideMerging(inputs) {
    return options/* DEFINITIONS */.L.filter(([name, { scope }]) => name in inputs && scope !== 'action' && !FOR_MERGING.includes(name)).map(([name]) => `${name} cannot go with merge-reports, which compares nothing. Give it to the jobs that write the reports.`);
}
function conflicts(options, tables) {
    const uses = (name) => Boolean(options[name]) || tables.some(([, own]) => own[name]);
    return [
        options['repair-sql'] &&
            uses('recheck') &&
            'repair-sql cannot go with recheck, since a replica that is catching up must not be repaired.',
        options['repair-sql'] &&
            options.checkpoint &&
            'repair-sql cannot go with checkpoint, since a repair must rest on one reading.',
        options.checkpoint &&
            isStream(options.checkpoint) &&
            'checkpoint must be a regular file, since a later run reads it.',
        options['save-fingerprint'] &&
            uses('slice') &&
            'save-fingerprint cannot go with slice, since a fingerprint stands for a whole table.',
        [options, ...tables.map(([, own]) => own)].some(({ accept = [] }) => accept.some((entry) => !/.@[\da-f]{16}$/s.test(entry))) && 'accept takes entries as the report prints them, such as orders@3f9a1c2e7b5d4a60.',
        [options, ...tables.map(([, own]) => own)].some((own) => /\{(?!(table|schema)\})[^}]*\}/.test(own['target-table'] ?? '')) && 'target-table has an unknown placeholder. It takes {table} and {schema}.',
        options['save-fingerprint']?.toLowerCase().endsWith('.json') === false &&
            'save-fingerprint must be a path that ends in .json.',
    ].filter((mistake) => typeof mistake === 'string');
}

// EXTERNAL MODULE: ./dist/.transpiled/src/compare/findings/change-id.js
var change_id = __nccwpck_require__(8139);
;// CONCATENATED MODULE: ./dist/.transpiled/src/run/acceptance.js

/** Lets drift pass that is exactly what an entry of `accept` names, and says which entries can go. */
function applyAcceptance(report, { options, tables }) {
    const entries = new Set([options, ...tables.map(([, own]) => own)].flatMap(({ accept = [] }) => accept));
    const notes = [];
    function judged(table) {
        const own = [...entries].filter((entry) => entry === (0,change_id/* acceptEntry */.Fb)(table.name, entry.slice(entry.lastIndexOf('@') + 1)));
        if (table.result === 'drift' && own.includes(table.accept ?? '')) {
            return { ...table, result: 'accepted', qualifiers: [...table.qualifiers, `accepted as ${table.accept}`] };
        }
        // One slice says nothing of an entry for the whole table.
        if (own.length === 0 || table.slice)
            return table;
        if (table.result === 'match')
            notes.push(`${table.name} matches, so ${own.join(' and ')} can go from accept.`);
        if (table.result === 'drift' && table.accept)
            notes.push(`The drift of ${table.name} is not the accepted ${own.join(' or ')}.`);
        if (table.result === 'drift' && !table.accept)
            notes.push(`The drift of ${table.name} cannot be accepted, since its rows were not read.`);
        return table;
    }
    report.tables = report.tables.map(judged);
    if (report.tables.some(({ accept, onlyIn, schema }) => accept && (onlyIn || schema.some(({ aspect, allowed }) => aspect === 'column' && !allowed)))) {
        notes.push('Nothing is compared in a table or column that only one side has, so accept does not cover its values. Pair a renamed column by column-map.');
    }
    const all = [...new Set([...notes, ...(report.notes ?? [])])];
    report.notes = all.length > 0 ? all : undefined;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/model/endpoint.js
const SSL_MODES = ['disable', 'prefer', 'require', 'verify-ca', 'verify-full'];

;// CONCATENATED MODULE: ./dist/.transpiled/src/config/ssl-mode.js

const LOCAL_HOST = /^([^.:]+|127(\.\d+){3}|::1)$/;
const SET_TWICE = 'the URL sets its TLS mode twice.';
const MODE_SPELLINGS = new Map([
    ...SSL_MODES.map((mode) => [mode, mode]),
    ['disabled', 'disable'],
    ['false', 'disable'],
    ['preferred', 'prefer'],
    ['required', 'require'],
    ['verify-identity', 'verify-full'],
    ['true', 'verify-full'],
    ['strict', 'verify-full'],
    ['{"rejectunauthorized":true}', 'verify-full'],
]);
const allowsPlainText = (mode) => mode === 'disable' || mode === 'prefer';
function toSslMode(given) {
    const mode = MODE_SPELLINGS.get(given.toLowerCase().replaceAll('_', '-'));
    if (!mode)
        throw new Error(`sslmode must be one of ${SSL_MODES.join(', ')}.`);
    return mode;
}
function chooseSslMode({ sslmode, ssl, sslrootcert }, { scheme, host, hasCa, port, tlsPort }) {
    const [mode, other] = [sslmode, ssl].filter((given) => given !== undefined).map(toSslMode);
    if (other && ['disable', 'prefer'].some((weak) => (mode === weak) !== (other === weak)))
        throw new Error(SET_TWICE);
    if (scheme === 'http' ? mode && !allowsPlainText(mode) : scheme === 'https' && mode === 'disable') {
        throw new Error(`sslmode=${mode} contradicts ${scheme}://.`);
    }
    if (scheme === 'http' || mode === 'disable') {
        if (hasCa)
            throw new Error('a CA certificate is given, but the URL turns TLS off.');
        return 'disable';
    }
    // Anyone can get a certificate from the system's roots, so only its name proves anything.
    if (sslrootcert === 'system')
        return 'verify-full';
    // As in libpq, a CA makes the weaker modes verify.
    if (hasCa)
        return mode === undefined || mode === 'verify-full' ? 'verify-full' : 'verify-ca';
    if (scheme === 'https' && mode === 'prefer')
        return 'require';
    if (mode)
        return mode;
    if (!LOCAL_HOST.test(host))
        return 'verify-full';
    if (scheme === 'https' || (port && port === tlsPort))
        return 'require';
    return tlsPort ? 'disable' : 'prefer';
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/config/url.js



const CONNECT_TIMEOUT_SECONDS = 10;
/** An idle service of ClickHouse Cloud takes a minute or two to wake. */
const WAKING = { host: /\.clickhouse\.cloud\.?$/i, seconds: 180 };
const CREDENTIALS = /^([^/]*\/\/)(?:([^:/?#]*)(?::([^/?#]*))?@)?(.*)$/s;
/** Each parameter, under the names that drivers and cloud consoles give it. */
const PARAMETERS = {
    sslmode: ['sslmode', 'ssl-mode', 'sslaccept'],
    // A switch, which a mode beside it refines.
    ssl: ['ssl', 'secure', 'usessl', 'requiressl'],
    sslrootcert: ['sslrootcert', 'ssl-ca'],
    sslcert: ['sslcert', 'ssl-cert'],
    sslkey: ['sslkey', 'ssl-key'],
    user: ['user', 'username'],
    password: ['password'],
    database: ['database', 'dbname'],
    schema: ['schema', 'currentschema'],
    options: ['options'],
    channelBinding: ['channel-binding'],
    connectTimeout: ['connect-timeout'],
    // These ask for what rowgate does anyway.
    needless: [
        'pgbouncer',
        'supa',
        'application-name',
        'charset',
        'allowpublickeyretrieval',
        'sslnegotiation',
        'connection-limit',
    ],
};
/** Known to hold no secret, whatever their value. */
const HARMLESS = new Set([
    'sslmode',
    'ssl',
    'user',
    'database',
    'schema',
    'channelBinding',
    'connectTimeout',
    'needless',
]);
const PEM_PARAMETERS = new Set(['sslrootcert', 'sslcert', 'sslkey']);
/** The words of PostgreSQL's `options` that only say where to look. Other settings may hold a token. */
const HARMLESS_OPTION = /^(-c|(-c|--)?(search_path|endpoint|project)=[\w$",.-]+)$/;
const MISPLACED_SECRET = /(password|pwd|ssl[-_]?key)=/i;
const isPem = (text) => text.includes('-----BEGIN');
const isUrl = (text) => /^(jdbc:)?[a-z][\w+]*:\/\//i.test(text);
/** No message quotes the URL, since a mistake in it can move the password to any part. */
function parseUrl(text, engines, overrides) {
    const { url, user, written, rest } = split(text);
    const scheme = url.protocol.slice(0, -1);
    const [engine, defaults] = Object.entries(engines).find(([, { schemes }]) => schemes.includes(scheme)) ?? [];
    if (!engine || !defaults) {
        const known = Object.values(engines).flatMap(({ schemes }) => schemes);
        throw new Error(`the URL must start with one of ${known.map((one) => `${one}://`).join(', ')}.`);
    }
    const parameters = readParameters(url);
    const host = decode(url.hostname).replace(/^\[(.*)\]$/, '$1');
    if (!host)
        throw new Error('the URL names no host.');
    const rootCertificate = overrides.ca ?? (parameters.sslrootcert === 'system' ? undefined : parameters.sslrootcert);
    const ca = rootCertificate && readPem(rootCertificate, 'CA certificate');
    // URL drops a port that is its scheme's usual one.
    const givenPort = Number(url.port || /^[^/?]*:(80|443)(?:[/?]|$)/.exec(rest)?.[1]) || undefined;
    const sslMode = chooseSslMode(parameters, {
        scheme,
        host,
        hasCa: !!ca,
        port: givenPort,
        tlsPort: defaults.tlsPort,
    });
    const port = givenPort ?? (allowsPlainText(sslMode) ? defaults.port : (defaults.tlsPort ?? defaults.port));
    if (defaults.nativePorts?.includes(port)) {
        throw new Error(`port ${port} is for the native protocol. Use the HTTP port, usually ${defaults.port}, or ${defaults.tlsPort} with TLS.`);
    }
    const password = overrides.password ?? parameters.password ?? decode(written);
    const database = parameters.database ?? (decode(url.pathname.replace(/^\/|\/$/g, '')) || undefined);
    if (!parameters.sslcert !== !parameters.sslkey)
        throw new Error('sslcert and sslkey must be given together.');
    if (!/^(require|prefer|disable)$/.test(parameters.channelBinding ?? 'prefer')) {
        throw new Error('channel_binding must be require, prefer or disable.');
    }
    const usualTimeout = WAKING.host.test(host) ? WAKING.seconds : CONNECT_TIMEOUT_SECONDS;
    const key = parameters.sslkey && readPem(parameters.sslkey, 'client key');
    return {
        engine,
        label: `${scheme}://${url.hostname}:${port}${database ? `/${database}` : ''}`,
        host,
        port,
        user: parameters.user ?? (decode(user) || defaults.user),
        password: () => password,
        database,
        schema: overrides.schema ?? parameters.schema,
        sslMode,
        ca,
        clientCertificate: parameters.sslcert && key
            ? { cert: readPem(parameters.sslcert, 'client certificate'), key: () => key }
            : undefined,
        connectTimeoutMs: (Math.max(0, Number(parameters.connectTimeout)) || usualTimeout) * 1000,
        startupOptions: parameters.options,
        requireChannelBinding: parameters.channelBinding === 'require',
    };
}
/** What may be shown of a URL, and which parts that leaves out. Throws for a URL whose parts cannot be told apart. */
function publicUrl(text) {
    const { written } = split(text);
    const [address = '', query = ''] = text.split(/(\?.*)/s);
    const pairs = pairsOf(query);
    const kept = pairs.filter(isHarmless).map((pair) => pair.written);
    const hidden = pairs.filter((pair) => !isHarmless(pair)).map((pair) => pair.parameter);
    return {
        shown: address.replace(/(\/\/[^:/]*):[^/]*@/, '$1@') + (kept.length > 0 ? `?${kept.join('&')}` : ''),
        hasPassword: written !== '' || hidden.includes('password'),
        hasOtherSecrets: hidden.some((parameter) => parameter !== 'password'),
    };
}
function isHarmless({ parameter, value }) {
    if (parameter === 'options')
        return value.split(' ').every((word) => HARMLESS_OPTION.test(word));
    return PEM_PARAMETERS.has(parameter) ? !isPem(value) : HARMLESS.has(parameter);
}
/** Takes the credentials out first: URL would re-encode a password, and take its backslash for the end of the host. */
function split(text) {
    const [, start = '', user = '', written = '', rest = ''] = CREDENTIALS.exec(text.replace(/^jdbc:/i, '')) ?? [];
    return { url: toUrl(start + rest), user, written, rest };
}
function toUrl(text) {
    const advice = 'Give the password in source-password or target-password, which take it literally.';
    const afterHost = text.replace(/^[^/]*\/\/[^/?#]*/, '');
    // Azure's user names hold an @.
    if (/[@#]/.test(afterHost.replace(/(?<=\?.*)\b(user|username|password)=[^&#]*/gi, '')))
        throw new Error(`the URL has an @ or # after its host, perhaps from a password that holds /, ? or #. ${advice}`);
    if (/[\s,]\w+:\/\//.test(text))
        throw new Error('several URLs must each be on a line of their own.');
    if (!URL.canParse(text))
        throw new Error(`the URL is not of the form scheme://user:password@host:port/database. ${advice}`);
    const url = new URL(text);
    const shown = pairsOf(url.search).filter(isHarmless);
    if ([decode(url.host + url.pathname), ...shown.map(({ value }) => value)].some((part) => MISPLACED_SECRET.test(part)))
        throw new Error('the URL has a password or key inside another part. Parameters follow a ? and are joined by &.');
    return url;
}
function decode(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        // A % that starts no escape stands for itself.
        return text;
    }
}
/** URLSearchParams would turn a password's + into a space. */
function pairsOf(query) {
    const pairs = query.slice(1).split('&').filter(Boolean);
    return pairs.map((written) => {
        const [name = '', value = ''] = written.split(/=(.*)/s).map(decode);
        const spelling = name.toLowerCase().replaceAll('_', '-');
        const parameter = Object.keys(PARAMETERS).find((one) => PARAMETERS[one].includes(spelling));
        return { written, name, value, parameter };
    });
}
function readParameters(url) {
    const parameters = {};
    for (const { name, value, parameter } of pairsOf(url.search)) {
        if (!parameter && parameters.password !== undefined)
            throw new Error('the URL has an unknown parameter after its password.');
        if (!parameter)
            throw new Error(`the URL has the unknown parameter "${name}".${(0,errors/* didYouMean */.au)(name, Object.values(PARAMETERS).flat())}`);
        if ((parameter === 'sslmode' || parameter === 'ssl') && (parameters[parameter] ?? value) !== value)
            throw new Error(SET_TWICE);
        if (!value && ['user', 'database', 'schema'].includes(parameter))
            throw new Error(`the URL's ${parameter} is empty. Check that its secret or variable is set.`);
        parameters[parameter] = value;
    }
    return parameters;
}
function readPem(given, what) {
    if (isPem(given))
        return given.replaceAll('\\n', '\n');
    let pem;
    try {
        pem = (0,external_node_fs_.readFileSync)(given, 'utf8');
    }
    catch (error) {
        throw new Error(`the ${what} is neither PEM text nor a file that can be read (${error.code}).`);
    }
    if (!isPem(pem))
        throw new Error(`the ${what} in ${given} is not in PEM form.`);
    return pem;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/command.js



/** They write files, or hold what the command takes from elsewhere. */
const LEFT_OUT = new Set([
    'report',
    'keys-file',
    'repair-sql',
    'checkpoint',
    'source-password',
    'target-password',
]);
const command_quoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
const flag = (name, value) => `--${name}${value.startsWith('-') ? '=' : ' '}${command_quoted(value)}`;
function sideFlags(side, given) {
    const prefix = side.toUpperCase();
    const places = values/* lines */.Mn.schema.parse(given[side]);
    let needsPassword = Boolean(given[`${side}-password`]);
    const flags = places.map((place, index) => {
        if (!isUrl(place))
            return flag(side, place);
        const { shown, hasPassword, hasOtherSecrets } = publicUrl(place);
        // Without those parameters the URL might lead elsewhere, so a variable stands for all of it.
        if (hasOtherSecrets)
            return `--${side} "$${prefix}_URL${places.length > 1 ? `_${index + 1}` : ''}"`;
        needsPassword ||= hasPassword;
        return flag(side, shown);
    });
    return needsPassword ? [...flags, `--${side}-password "$${prefix}_PASSWORD"`] : flags;
}
/** The CLI command that repeats a run. Secrets and certificates are named as shell variables. */
function repeatCommand(given) {
    const words = options/* DEFINITIONS */.L.flatMap(([name, { scope, kind }]) => {
        const value = given[name]?.trim();
        if (!value || scope === 'action' || LEFT_OUT.has(name))
            return [];
        if (name === 'source' || name === 'target')
            return sideFlags(name, given);
        if (isPem(value))
            return `--${name}="$${name.replace('-', '_').toUpperCase()}"`;
        if (!kind.placeholder)
            return value === 'true' ? `--${name}` : `--${name}=${command_quoted(value)}`;
        // Commas do not split these, so each line gets a flag of its own.
        if (kind === values/* expressions */.S6)
            return (value.match(/\S.*/g) ?? []).map((line) => flag(name, line.trim()));
        return flag(name, kind.repeats ? value.replace(/\s*\n\s*/g, ',') : value);
    });
    return ['rowgate', ...words].join(' ');
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __nccwpck_require__(370);
// EXTERNAL MODULE: ./dist/.transpiled/src/compare/findings/slices.js
var slices = __nccwpck_require__(9322);
// EXTERNAL MODULE: ./dist/.transpiled/src/compare/findings/verdict.js
var verdict = __nccwpck_require__(6248);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(7598);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/tolerance.js
var model_tolerance = __nccwpck_require__(9667);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/values.js
var model_values = __nccwpck_require__(1052);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/canonical.js + 1 modules
var canonical = __nccwpck_require__(6408);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/json.js
var json = __nccwpck_require__(5620);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/portable.js
var portable = __nccwpck_require__(1209);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/defaults.js
// `allow-null-as-default`: what a copier stores where it cannot store NULL.




const ZERO_VALUES = {
    boolean: '0',
    number: '0',
    float: (0,canonical/* floatToCell */.sj)(0),
    text: '',
    bytes: '',
    list: '',
    uuid: '00000000-0000-0000-0000-000000000000',
    date: '1970-01-01',
    time: '00:00:00',
    timestamp: '1970-01-01 00:00:00',
    instant: '1970-01-01 00:00:00',
};
/** The wall-clock time in a zone at the start of 1970 in UTC. */
function epochIn(timeZone) {
    // Sweden writes times as the canonical form does.
    if (!/^[+-]/.test(timeZone))
        return new Date(0).toLocaleString('sv-SE', { timeZone });
    return new Date(-Date.parse(`1970-01-01T00:00:00${timeZone}`)).toLocaleString('sv-SE', { timeZone: 'UTC' });
}
/** The cell that this column holds in place of NULL, if any. */
function standIn({ type, nullable }, form) {
    if (type.hasZeroDate)
        return form.kind === 'date' ? '0000-00-00' : '0000-00-00 00:00:00';
    if (nullable)
        return undefined;
    if (type.kind === 'uuid' && form.kind === 'bytes')
        return '0'.repeat(32);
    // Text is empty, even where it is read as a uuid or as JSON.
    if (type.kind === 'string' || type.kind === 'text')
        return '';
    return form.zone ? epochIn(form.zone) : ZERO_VALUES[form.kind];
}
/** The cell that each side's NULL equals under the option. */
function defaultsOf(columns, forms) {
    // A column that holds no NULL has the say. Where both hold it, both sides' NULL must become the same.
    const deciding = model_sides/* SIDES */.BV.find((side) => !columns[side].nullable) ?? model_sides/* SIDES */.BV.find((side) => columns[side].type.hasZeroDate);
    const cell = deciding && standIn(columns[deciding], forms[deciding]);
    return (0,model_sides/* eachSide */.nA)((side) => (columns[side].nullable && cell !== undefined ? inForm(forms[side], cell) : undefined));
}
/** A float meets an exact number with each in its own form. */
const inForm = ({ kind }, cell) => kind === 'float' || kind === 'number' ? ZERO_VALUES[kind] : cell;
/** How the other side delivers the default for this side's NULL: as a cell, or as the start of its hash. */
function defaultItem(pair, side, isCell) {
    const { form } = pair[side === 'source' ? 'target' : 'source'];
    const own = pair.defaults?.[side];
    if (own === undefined)
        return undefined;
    const cell = inForm(form, own);
    if (isCell)
        return cell;
    return (pair.isJson ? (0,portable/* sha256 */.sc)((0,json/* settleJson */.g)(form, cell)) : (0,portable/* portableHash */.ok)([form], [cell])).slice(0, 16);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/readings.js
// Pairs of unlike types whose values have one reading. No reading gives two values of a column the same form,
// except that an IPv4 address is its IPv6 mapping.

const IPV6_ONLY = ['IPv6', 'inet6'];
const ADDRESSES = ['inet', 'cidr', 'IPv4', 'inet4', ...IPV6_ONLY];
const isText = ({ kind }) => kind === 'text' || kind === 'string';
const isAddress = ({ kind, base }) => kind === 'text' && ADDRESSES.includes(base);
const isFreeText = (type) => isText(type) && !isAddress(type) && type.base !== 'set';
/** An empty label would vanish from the text of a SET. */
const isSet = ({ base, name }) => base === 'set' && !/[(,]''[,)]/.test(name);
/** Whether its engine prints all values of it differently, and alike in every session of ours. */
const printsFaithfully = (type) => !type.isBinary && !type.printsLossily && (type.items ?? []).every(printsFaithfully);
/** The forms of `one` and of `other`, where a rule has them in these roles. */
function readingOf(one, other, isOneEngine) {
    if (one.kind === 'integer' && one.base === 'bit' && other.base === 'varbit') {
        return [{ kind: 'text', reading: 'bits' }, { kind: 'text' }];
    }
    if (isSet(one) && other.kind === 'list' && other.items?.every(isText)) {
        const list = { kind: 'list', items: [{ kind: 'text' }] };
        return [{ ...list, reading: 'labels' }, list];
    }
    // An interval of hours is spelled as a time is.
    if (one.kind === 'other' && one.base === 'interval' && other.kind === 'time')
        return [{ kind: 'time' }, { kind: 'time' }];
    if (isOneEngine)
        return undefined;
    if (one.printsBytes)
        return ['string', 'bytes'].includes(other.kind) ? [{ kind: 'bytes' }, { kind: 'bytes' }] : undefined;
    if (!isFreeText(other) || !printsFaithfully(one))
        return undefined;
    if (one.kind === 'other')
        return [{ kind: 'text' }, { kind: 'text' }];
    return one.items && [{ kind: 'text', reading: 'printed' }, { kind: 'text' }];
}
function readingForms({ source, target }, isOneEngine) {
    const forward = readingOf(source, target, isOneEngine);
    if (forward)
        return { source: forward[0], target: forward[1] };
    const backward = readingOf(target, source, isOneEngine);
    return backward && { source: backward[1], target: backward[0] };
}
/** Addresses of two types are spelled as the wider one does. A fingerprint's text is hashed already. */
function addressForms(types, stored) {
    if (!model_sides/* SIDES */.BV.every((side) => isAddress(types[side])) || types.source.base === types.target.base)
        return undefined;
    const isIpv6 = model_sides/* SIDES */.BV.some((side) => IPV6_ONLY.includes(types[side].base));
    return (0,model_sides/* eachSide */.nA)((side) => {
        const { base } = types[side];
        if (side === stored || IPV6_ONLY.includes(base))
            return { kind: 'text' };
        return { kind: 'text', ...(isIpv6 ? { reading: 'ipv6' } : base === 'cidr' && { reading: 'address' }) };
    });
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/forms.js



/** Why two types do not pair up, and what would settle it. */
class Unpaired extends Error {
    needs;
    constructor(message, needs) {
        super(message);
        this.needs = needs;
    }
}
const NO_FORM = 'Give a side an expression that makes them alike.';
/** Each form, and the kinds that can take it without loss. The first that suits both sides is used. */
const SHARED_FORMS = [
    ['boolean', ['boolean']],
    ['number', ['integer', 'decimal', 'boolean']],
    ['float', ['float']],
    ['text', ['text', 'string']],
    ['uuid', ['uuid', 'text', 'string']],
    ['bytes', ['bytes', 'string', 'uuid']],
    ['json', ['json', 'text', 'string']],
    ['date', ['date']],
    ['time', ['time']],
    ['timestamp', ['timestamp']],
    ['instant', ['instant']],
];
/** The form that each side's values take to be compared. Throws, with the way out, where there is no honest one. */
function pairForms(source, target, pairing) {
    const both = (form) => ({ source: form, target: form });
    const is = (a, b) => (a.includes(source.kind) && b.includes(target.kind)) || (a.includes(target.kind) && b.includes(source.kind));
    const each = (formOf) => ({ source: formOf(source), target: formOf(target) });
    const shared = SHARED_FORMS.find(([, kinds]) => is(kinds, kinds));
    if (shared?.[0] === 'text')
        return addressForms({ source, target }, pairing.stored) ?? textForms({ source, target }, pairing);
    if (shared)
        return both({ kind: shared[0] });
    if (is(['other'], ['other']) && pairing.isOneEngine && source.base === target.base)
        return both({ kind: 'text' });
    const wallClock = ({ kind }) => ({
        kind: 'timestamp',
        ...(kind === 'date' && { reading: 'midnight' }),
    });
    if (is(['date'], ['timestamp']))
        return each(wallClock);
    if (is(['date', 'timestamp'], ['instant'])) {
        if (!pairing.zone)
            throw new Unpaired('Set time-zone to the zone of the wall-clock side.', 'time-zone');
        const zone = /^(utc|[+-]00:00)$/i.test(pairing.zone) ? undefined : pairing.zone;
        return each((type) => (type.kind === 'instant' ? { kind: 'instant', ...(zone && { zone }) } : wallClock(type)));
    }
    if (is(['float'], ['integer', 'decimal'])) {
        if (!pairing.hasTolerance)
            throw new Unpaired('A float is not exact: give the column a tolerance.', 'tolerance');
        return each(({ kind }) => ({ kind: kind === 'float' ? 'float' : 'number' }));
    }
    if (is(['list'], ['list']) && (source.base === 'Map') === (target.base === 'Map')) {
        return pairItems('list', { source, target }, pairing);
    }
    if (is(['record'], ['record']) && source.base === target.base)
        return pairItems('record', { source, target }, pairing);
    const read = readingForms({ source, target }, pairing.isOneEngine);
    if (read)
        return read;
    throw new Unpaired(NO_FORM, 'expression');
}
function pairItems(kind, types, pairing) {
    const items = (0,model_sides/* eachSide */.nA)((side) => types[side].items ?? []);
    if (items.source.length !== items.target.length)
        throw new Unpaired(NO_FORM, 'expression');
    // Members pair by name. Where one side gives them none, their places are all that there is to go by.
    const isNamed = model_sides/* SIDES */.BV.every((side) => items[side].every(({ member }) => member !== undefined));
    const leading = items[pairing.stored ?? 'source'];
    const places = (0,model_sides/* eachSide */.nA)((side) => leading.map(({ member }, place) => (isNamed ? items[side].findIndex((item) => item.member === member) : place)));
    const pairs = leading.map(({ member }, index) => {
        const { source, target } = (0,model_sides/* eachSide */.nA)((side) => items[side][places[side][index]]);
        if (!source || !target)
            throw new Unpaired(`Only one side has the member "${member}". ${NO_FORM}`, 'expression');
        try {
            return pairForms(source, target, { ...pairing, hasTolerance: false });
        }
        catch (error) {
            // A tolerance does not reach into a list or record.
            throw error.needs === 'tolerance' ? new Unpaired(NO_FORM, 'expression') : error;
        }
    });
    return (0,model_sides/* eachSide */.nA)((side) => ({
        kind,
        items: pairs.map((forms) => forms[side]),
        ...(places[side].some((place, index) => place !== index) && { places: places[side] }),
    }));
}
function textForms(types, { stored }) {
    const meetsPadding = model_sides/* SIDES */.BV.some((side) => (0,model_values/* isPadded */.Zf)(types[side]));
    // A CHAR drops its own padding, and a fingerprint's text is hashed already.
    return (0,model_sides/* eachSide */.nA)((side) => ({
        kind: 'text',
        ...(meetsPadding && !(0,model_values/* isPadded */.Zf)(types[side]) && side !== stored && { dropsPadding: true }),
    }));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/column-pair.js





const TEXT = { kind: 'text', name: 'text', base: 'text' };
/** ClickHouse's own types are compared in binary, which no text gives. */
const isBinary = (type) => Boolean(type.isBinary || type.items?.some(isBinary));
/** A file's column has no type of its own, so it takes its counterpart's. */
function withTypes(given, options) {
    const typed = model_sides/* SIDES */.BV.map((side) => given[side]).find(({ type }) => type.kind !== 'untyped');
    const borrowed = {
        type: typed?.type ?? TEXT,
        nullable: typed?.nullable ?? true,
        zone: options['time-zone'],
        showsValues: options['show-values'],
    };
    return (0,model_sides/* eachSide */.nA)((side) => (given[side].type.kind === 'untyped' ? { ...given[side], ...borrowed } : given[side]));
}
/** How each side reads a column that both have. Throws where its types do not pair up. */
function pairColumn(match, shapes, options, tolerance) {
    const columns = withTypes(match, options);
    const { source, target } = (0,model_sides/* eachSide */.nA)((side) => columns[side].type);
    const engines = model_sides/* SIDES */.BV.map((side) => shapes[side].fingerprint?.engine ?? shapes[side].engine);
    const stored = model_sides/* SIDES */.BV.find((side) => shapes[side].fingerprint);
    // A table is paired with itself to save its fingerprint.
    const outlivesSession = engines[0] === engines[1] && (stored !== undefined || shapes.source === shapes.target);
    const fault = source.fault ?? target.fault;
    if (fault)
        throw new Error(fault);
    if (model_sides/* SIDES */.BV.some((side) => match[side]?.type.kind === 'untyped') && isBinary(source)) {
        throw new Unpaired(`${source.name} cannot be read from a file.`, 'expression');
    }
    const isOneEngine = engines[0] === engines[1] || source === target;
    const pairing = { isOneEngine, zone: options['time-zone'], hasTolerance: !!tolerance, stored };
    const forms = pairForms(source, target, pairing);
    if (tolerance && !(0,model_tolerance/* suits */.Fk)(tolerance, forms.source)) {
        throw new Unpaired(`The tolerance ${tolerance.text} does not suit it: numbers take 0.01 or 0.1%, and times take 5ms.`, 'nothing');
    }
    // A file holds NULL, whatever the column whose type it takes.
    const declared = (0,model_sides/* eachSide */.nA)((side) => ({ ...columns[side], nullable: match[side].nullable }));
    const defaults = defaultsOf(declared, forms);
    const ifNull = options['allow-null-as-default'] ? defaults : { source: undefined, target: undefined };
    // An expression's type is known less exactly than a column's.
    const isStored = model_sides/* SIDES */.BV.every((side) => !columns[side].expression && ifNull[side] === undefined);
    const raw = isStored && source.name === target.name && source.base === target.base && source.storage === target.storage;
    const fields = (0,model_sides/* eachSide */.nA)((side) => ({
        column: columns[side],
        form: {
            ...forms[side],
            ...(outlivesSession && { outlivesSession }),
            ...(ifNull[side] !== undefined && { ifNull: ifNull[side] }),
        },
        raw,
    }));
    return { name: match.name, ...fields, tolerance, defaults, isJson: (0,model_values/* holds */.v9)(forms.source, 'json') };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/columns.js




/** How a column is read when it meets no other. A file's is text. */
function ownField(column) {
    const type = column.type.kind === 'untyped' ? { ...column.type, kind: 'text' } : column.type;
    const { source: form } = pairForms(type, type, { isOneEngine: true, hasTolerance: false });
    return { column: { ...column, type }, form, raw: true };
}
function matchColumns({ source, target }, options) {
    const named = (name, table) => (0,select_names/* matching */.wC)(name, table.columns, (one) => one.name)[0];
    const mapped = new Map();
    for (const [from, to] of options['column-map'] ?? []) {
        const [ours, theirs] = [named(from, source), named(to, target)];
        if (!ours || !theirs)
            continue;
        if (mapped.has(ours) || [...mapped.values()].includes(theirs))
            throw new Error(`column-map uses a column of ${from}=${to} twice.`);
        mapped.set(ours, theirs);
    }
    const taken = new Set(mapped.values());
    const free = new Map(target.columns.filter((column) => !taken.has(column)).map((column) => [column.name, column]));
    const unmapped = source.columns.filter((column) => !mapped.has(column)).map(({ name }) => name);
    const paired = (0,select_names/* pairNames */.jS)(unmapped, [...free.keys()]);
    const matches = source.columns.map((column) => ({
        name: column.name,
        source: column,
        target: mapped.get(column) ?? (paired.has(column.name) ? free.get(paired.get(column.name)) : undefined),
    }));
    const used = new Set(matches.map((match) => match.target));
    // What passes for such a file's header is a row of values, which a report must not show as the names of columns.
    if ([source, target].some(({ columns }) => columns[0]?.type.kind === 'untyped') &&
        matches.every((one) => !one.target)) {
        throw new Error("no column of the file is named like one of the other side's. Its first line must name the columns; or use column-map.");
    }
    return [...matches, ...target.columns.filter((one) => !used.has(one)).map((one) => ({ name: one.name, target: one }))];
}
/** MySQL's own key for a table that has none is compared only where the other side has a copy of it, or `key` asks. */
function madeUpKeys(columns, key = []) {
    const named = key.flatMap((name) => columnsNamed(name, columns));
    return columns.filter((column) => model_sides/* SIDES */.BV.every((side) => column[side]?.isAdded ?? !column[side]) && !named.includes(column));
}
/** The columns that a name or glob means, by the source's names or else by the target's. */
function columnsNamed(pattern, columns) {
    const [bySource = [], byTarget = []] = model_sides/* SIDES */.BV.map((side) => (0,select_names/* matching */.wC)(pattern, columns.filter((column) => column[side]), (column) => column[side]?.name));
    return [...new Set([...bySource, ...byTarget.filter((column) => bySource.length === 0 || !column.source)])];
}
function noSuchColumn(option, name, columns) {
    const known = columns.map((column) => column.name);
    return new Error(`No column matches "${name}" in ${option}.${(0,errors/* didYouMean */.au)(name, known)}`);
}

// EXTERNAL MODULE: ./dist/.transpiled/src/compare/plan/plan.js
var plan_plan = __nccwpck_require__(2417);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/column-names.js





const DOT_OR_QUOTED = /"[^"]*"|`[^`]*`|\./g;
function tableNames({ name, targetName, tables }) {
    const stored = model_sides/* SIDES */.BV.flatMap((side) => tables[side].map(({ table }) => table));
    return [
        name,
        targetName,
        ...stored.flatMap((table) => [`${table.schema}.${table.name}`, ...(table.inDefaultSchema ? [table.name] : [])]),
    ];
}
const dotsIn = (name) => [...name.matchAll(DOT_OR_QUOTED)].filter(([found]) => found === '.').map(({ index }) => index);
/** The column in `table.column`, if that table is this one. A table's name may hold dots too. */
function columnIn(name, pair) {
    const isThisTable = (table) => tableNames(pair).some((one) => (0,select_names/* matching */.wC)(table, [one], String).length > 0);
    const dot = dotsIn(name).findLast((index) => isThisTable(name.slice(0, index)));
    return dot === undefined ? undefined : name.slice(dot + 1);
}
function column_names_scopeOf(pairs) {
    const stored = pairs.flatMap(({ tables }) => model_sides/* SIDES */.BV.flatMap((side) => tables[side]));
    const dotted = [...new Set(stored.flatMap(({ table }) => table.columns.map(({ name }) => name)))].filter((name) => name.includes('.'));
    const owners = new Map();
    const byLowerCase = (0,groups/* groupBy */.$)(pairs.flatMap((pair) => tableNames(pair).map((table) => ({ table, pair }))), ({ table }) => table.toLowerCase());
    const candidatesFor = (table) => (0,select_names/* isGlob */.fg)(table)
        ? pairs
        : [table, (0,select_names/* unquoted */.qZ)(table)].flatMap((one) => byLowerCase.get(one.toLowerCase()) ?? []).map(({ pair }) => pair);
    function ownersOf(name) {
        // A column whose own name holds the dot comes first.
        if (!name.includes('.') || (0,select_names/* matching */.wC)(name, dotted, String).length > 0)
            return [];
        const candidates = new Set(dotsIn(name).flatMap((dot) => candidatesFor(name.slice(0, dot))));
        const alike = [...candidates].filter((pair) => columnIn(name, pair) !== undefined);
        // Letter case counts where it tells two tables apart.
        const exact = alike.filter((pair) => tableNames(pair).some((table) => name.startsWith(`${table}.`)));
        return exact.length > 0 ? exact : alike;
    }
    return (name, pair) => {
        const found = owners.get(name) ?? ownersOf(name);
        owners.set(name, found);
        if (found.length === 0)
            return name;
        return found.some((one) => one.name === pair.name) ? columnIn(name, pair) : undefined;
    };
}
/** The pair's options without the names of other tables' columns, and with its own as bare names. */
function scopedOptions(pair, scope) {
    const { options } = pair;
    const orNone = (items) => (items?.length ? items : undefined);
    const names = (given) => orNone(given?.flatMap((name) => scope(name, pair) ?? []));
    /** What is given for this table's column replaces what is given for that column in every table. */
    function entries(given = [], isRival = (_a, _b) => true) {
        const shared = given.filter(([name]) => scope(name, pair) === name);
        const own = given.flatMap(([name, value]) => {
            const column = scope(name, pair);
            return column === undefined || column === name ? [] : [[column, value]];
        });
        const kept = shared.filter(([name, value]) => !own.some(([one, other]) => one === name && isRival(value, other)));
        return orNone([...kept, ...own]);
    }
    return {
        ...options,
        key: names(options.key),
        include: names(options.include),
        exclude: names(options.exclude),
        'group-by': options['group-by'] && scope(options['group-by'], pair),
        tolerance: entries(options.tolerance, (a, b) => a.measure === b.measure),
        'column-map': entries(options['column-map'])?.flatMap(([from, to]) => {
            const column = scope(to, pair);
            return column === undefined ? [] : [[from, column]];
        }),
        'source-expr': entries(options['source-expr']),
        'target-expr': entries(options['target-expr']),
    };
}
/** A table on one side only is paired with itself. */
function columnsOf(pair) {
    const { source, target } = (0,plan_plan/* shapesOf */.et)(pair);
    return matchColumns({ source: source ?? target, target: target ?? source }, pair.options);
}
const NAMING_OPTIONS = {
    // A bare name that a table lacks is that table's own error.
    key: (options) => options.key?.filter((name) => name.includes('.')),
    include: (options) => options.include,
    exclude: (options) => options.exclude,
    tolerance: (options) => options.tolerance?.map(([name]) => name),
    'column-map': (options) => options['column-map']?.flat(),
    'group-by': (options) => (options['group-by'] ? [options['group-by']] : []),
    'source-expr': (options) => options['source-expr']?.map(([name]) => name),
    'target-expr': (options) => options['target-expr']?.map(([name]) => name),
};
/**
 * A name that means nothing in any of its tables is a slip, and would change what is compared without notice.
 * `given` has each pair's options as the user wrote them.
 */
function checkColumnNames(pairs, given, scope) {
    const tables = pairs.map((pair, index) => ({ pair, columns: columnsOf(pair), options: given[index] }));
    const all = tables.flatMap(({ columns }) => columns);
    for (const [option, namesIn] of Object.entries(NAMING_OPTIONS)) {
        const uses = tables.flatMap((table) => (namesIn(table.options) ?? []).map((name) => ({ name, table })));
        for (const [name, same] of (0,groups/* groupBy */.$)(uses, (use) => use.name)) {
            const isFound = same.some(({ table: { pair, columns } }) => {
                const column = scope(name, pair);
                return column !== undefined && columnsNamed(column, columns).length > 0;
            });
            if (!isFound)
                throw noSuchColumn(option, name, all);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/expressions.js
// `source-expr` and `target-expr`. The server gives each expression a type, and from there it is a column.





/** Stands for an expression that was refused, in a table whose fault says why. */
const REFUSED = { type: { kind: 'text', name: 'text', base: 'text' }, nullable: true, sql: 'null' };
/** The side's own name for the column that an entry replaces or supplies. None, where it means nothing in this table. */
function columnFor(name, side, pair) {
    const { options, tables } = pair;
    const isAmong = (names = []) => (0,select_names/* matching */.wC)(name, names.map(select_names/* unquoted */.qZ), String).length > 0;
    const [own] = (0,select_names/* matching */.wC)(name, tables[side][0]?.table.columns ?? [], (column) => column.name);
    if (own)
        return own.name;
    if (isAmong(options['column-map']?.map((names) => names[model_sides/* SIDES */.BV.indexOf(side)])))
        return (0,select_names/* unquoted */.qZ)(name);
    const [match] = columnsNamed(name, columnsOf(pair));
    if (match)
        return match[side]?.name ?? match.name;
    const isOnBothSides = model_sides/* SIDES */.BV.every((one) => isAmong(options[`${one}-expr`]?.map(([column]) => column)));
    return isOnBothSides ? (0,select_names/* unquoted */.qZ)(name) : undefined;
}
function expressionsOf(pair, side) {
    const expressions = new Map();
    for (const [name, sql] of pair.options[`${side}-expr`] ?? []) {
        if ((0,select_names/* isGlob */.fg)(name))
            throw new Error(`${side}-expr takes the name of one column, and ${name} is a glob.`);
        const column = columnFor(name, side, pair);
        if (column === undefined)
            continue;
        if (expressions.has(column))
            throw new Error(`${side}-expr has two expressions for "${column}" of ${pair.name}.`);
        expressions.set(column, sql);
    }
    return expressions;
}
/** The table, of which no index or order of storage serves these columns any more. */
function unindexed(table, names) {
    const isAmong = (name) => names.includes(name);
    return {
        ...table,
        columns: table.columns.map((one) => (isAmong(one.name) ? { ...one, sorting: undefined, mayLoseRows: false } : one)),
        indexed: table.indexed.filter((name) => !isAmong(name)),
        storedBy: isAmong(table.storedBy) ? undefined : table.storedBy,
        quick: isAmong(table.primaryKey[0]) ? undefined : table.quick,
    };
}
async function computedTable({ store, table }, side, expressions, signal) {
    const columns = new Map(table.columns.map((column) => [column.name, column]));
    const faults = [];
    for (const [name, given] of expressions) {
        const { sql, ...computed } = await (0,errors/* retrying */.R$)(signal, async () => {
            if (store.computed)
                return store.computed(table, given);
            throw new Error('a file cannot run SQL. Give the other side an expression instead.');
        }).catch((error) => {
            if (error instanceof errors/* OutageError */.AP || signal.aborted)
                throw error;
            faults.push(`${side}-expr for "${name}" is refused: ${(0,errors/* messageOf */.bD)(error)}`);
            return REFUSED;
        });
        const stored = columns.get(name);
        columns.set(name, { name, writer: stored?.writer, ...computed, expression: { given, sql, stored } });
    }
    const fault = table.fault ?? (faults.join('\n') || undefined);
    return unindexed({ ...table, columns: [...columns.values()], fault }, [...expressions.keys()]);
}
async function withExpressions(pair, signal) {
    const tables = await (0,model_sides/* onBothSides */.R2)(async (side) => {
        const expressions = expressionsOf(pair, side);
        if (expressions.size === 0)
            return pair.tables[side];
        return Promise.all(pair.tables[side].map(async (one) => ({ ...one, table: await computedTable(one, side, expressions, signal) })));
    });
    return { ...pair, tables };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/key.js


/** `usable` are the columns that both sides have and that are not excluded. */
function chooseKey(tables, all, usable, given) {
    const on = (side, names) => names.map((name) => usable.find((column) => column[side]?.name === name));
    const stored = model_sides/* SIDES */.BV.find((side) => tables[side].fingerprint);
    if (stored) {
        const names = tables[stored].fingerprint?.key ?? [];
        const columns = on(stored, names).filter((column) => column !== undefined);
        if (given && givenKey(given, all, usable).some((column, index) => column !== columns[index])) {
            throw new Error(`the fingerprint was saved with another key (${names.join(', ') || 'none'}). Leave key out.`);
        }
        return { columns, origin: names.length > 0 ? 'fingerprint' : 'none' };
    }
    if (given)
        return { columns: givenKey(given, all, usable), origin: 'option' };
    const notNull = (side, names) => on(side, names).every((one) => (one?.[side]?.expression?.stored ?? one?.[side])?.nullable === false);
    const candidates = [
        ['primary key', model_sides/* SIDES */.BV.map((side) => on(side, tables[side].primaryKey))],
        [
            'unique index',
            model_sides/* SIDES */.BV.flatMap((side) => tables[side].uniqueKeys.filter((names) => notNull(side, names)).map((names) => on(side, names))),
        ],
        [
            'id column',
            [[usable.find(({ name }) => name === 'id')], [usable.find(({ name }) => name.toUpperCase() === 'ID')]],
        ],
        ['sorting key', model_sides/* SIDES */.BV.map((side) => on(side, tables[side].sortingKey))],
    ];
    for (const [origin, keys] of candidates) {
        const columns = keys.find((key) => key.length > 0 && !key.includes(undefined));
        if (columns)
            return { columns: columns, origin };
    }
    return { columns: [], origin: 'none' };
}
function givenKey(names, all, usable) {
    const columns = names.flatMap((name) => {
        const found = columnsNamed(name, all);
        if (found.length === 0)
            throw noSuchColumn('key', name, all);
        return found;
    });
    const unusable = columns.find((column) => !usable.includes(column));
    if (!unusable)
        return [...new Set(columns)];
    const lacking = model_sides/* SIDES */.BV.find((side) => !unusable[side]);
    const reason = lacking ? `the ${lacking} lacks it. Pair it with column-map` : 'it is excluded. Take it out of exclude';
    throw new Error(`"${unusable.name}" cannot be in the key, because ${reason}, or choose another key.`);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/locks.js
/** What one comparison may take of that table, unless one connection on each side needs more. */
const MOST_SHARE = 1 / 2;
/** What one connection on each side takes, on the server where that is most. */
function lockShare({ tables }) {
    const shares = new Map();
    for (const { table } of new Set([...tables.source, ...tables.target])) {
        shares.set(table.server?.id, (shares.get(table.server?.id) ?? 0) + (table.lockShare ?? 0));
    }
    return Math.max(...shares.values());
}
function connectionsFor(pair) {
    const share = lockShare(pair);
    if (share > 1 && pair.options.check !== 'schema') {
        throw new Error(`its partitions and indexes need ${share.toFixed(1)} times the locks that the server has room for. Raise max_locks_per_transaction, or name the partitions in table.`);
    }
    return Math.max(1, Math.min(pair.options.concurrency, Math.floor(MOST_SHARE / share)));
}
/** Two such tables must not be read at the same time. */
const needsManyLocks = (pair) => lockShare(pair) * pair.options.concurrency > MOST_SHARE;

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/markers.js

const among = (...starts) => ({ starts, length: 8 });
const SET = among('1', 't', 'T', 'true', 'True', 'TRUE', 'y', 'Y', 'yes', 'Yes', 'YES');
/** A column that cannot hold NULL holds the start of 1970, or a zero date, in its place. */
const THIS_CENTURY = { starts: ['20'], length: 2 };
/** Each marker, with what it holds in a deleted row, and a column that must stand beside it. Any other row is compared. */
const MARKERS = new Map([
    ['_peerdb_is_deleted', [SET]],
    // Altinity's sink. Its newer marker has too common a name to be known alone.
    ['_sign', [among('-1')]],
    ['is_deleted', [SET, '_version']],
    ['_is_deleted', [SET, '_version']],
    // Debezium
    ['__deleted', [SET]],
    // Airbyte
    ['_ab_cdc_deleted_at', [THIS_CENTURY]],
    ['_fivetran_deleted', [SET]],
    // Singer
    ['_sdc_deleted_at', [THIS_CENTURY]],
]);
/** The markers among a side's columns that have no counterpart on the other side. */
function markersAmong(unpaired) {
    const names = unpaired.map(({ name }) => name.toLowerCase());
    return unpaired.flatMap((column) => {
        const [deleted, companion] = MARKERS.get(column.name.toLowerCase()) ?? [];
        if (!deleted || (companion && !names.includes(companion)))
            return [];
        return [{ field: ownField(column), ...deleted }];
    });
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/qualifiers.js



function dependsOnZone({ source, target }) {
    if ((0,model_values/* holds */.v9)(source.form, 'instant') !== (0,model_values/* holds */.v9)(target.form, 'instant'))
        return true;
    const hasTimes = (0,model_values/* holds */.v9)(source.form, 'instant') || (0,model_values/* holds */.v9)(source.form, 'timestamp');
    return hasTimes && (source.column.zone ?? target.column.zone) !== undefined;
}
/** The phrases that limit a table's verdict. */
function qualifiersOf({ options }, shapes, columns, leftOut, reads) {
    const { slice, check, where } = options;
    const tolerances = columns.flatMap(({ name, tolerance }) => (tolerance ? [`${name}=${tolerance.text}`] : []));
    const filled = columns.filter(plan_plan/* fillsNulls */.BO).map(({ name }) => name);
    return [
        where && `where ${where}`,
        ...model_sides/* SIDES */.BV.map((side) => options[`${side}-where`] && `${side} where ${options[`${side}-where`]}`),
        ...model_sides/* SIDES */.BV.flatMap((side) => shapes[side].fingerprint?.qualifiers.map((phrase) => `fingerprint saved ${phrase}`) ?? []),
        ...model_sides/* SIDES */.BV.flatMap((side) => (reads[side].markers ?? []).map(({ field }) => `${side} without rows that ${field.column.name} marks as deleted`)),
        ...model_sides/* SIDES */.BV.flatMap((side) => shapes[side].columns
            .filter((column) => !leftOut.some((one) => one[side] === column))
            .map(({ name, expression }) => expression && `${side} reads ${name} as ${expression.given}`)),
        leftOut.length > 0 &&
            `without ${leftOut.length === 1 ? 'column' : 'columns'} ${leftOut.map(({ name }) => name).join(', ')}`,
        tolerances.length > 0 && `within tolerance ${tolerances.join(', ')}`,
        filled.length > 0 && `NULL as default in ${filled.join(', ')}`,
        columns.some(dependsOnZone) && `wall clocks in ${options['time-zone']}`,
        slice && `slice ${slice.index + 1}/${slice.count}`,
        check === 'schema' && 'schema only',
    ].filter((phrase) => typeof phrase === 'string');
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/refusals.js

const NEED_ROWS = [
    'tolerance',
    'group-by',
    'show-values',
    'keys-file',
    'repair-sql',
    'recheck',
    'allow-missing-rows',
];
/** Throws where a comparison could not mean what its verdict would say. */
function refuseUnsound(pair, shapes) {
    const { options, tables, lacking } = pair;
    for (const side of model_sides/* SIDES */.BV) {
        const fault = tables[side].find(({ table }) => table.fault)?.table.fault;
        if (fault)
            throw new Error(`${side}: ${fault}`);
        if (lacking?.[side].length) {
            throw new Error(`the ${side}'s shard ${lacking[side].join(', ')} shows no such table, so rows could go unread. Check its grants, or compare this table in a step that lists only the shards which hold it.`);
        }
        refuseUnevenShards(side, tables[side]);
        if (shapes[side].engine !== 'file')
            continue;
        const other = model_sides/* SIDES */.BV.find((one) => one !== side);
        if (options.where || options[`${side}-where`]) {
            throw new Error(`the ${side} is a file, which cannot be filtered. Use ${other}-where for the other side alone.`);
        }
        if (options.check === 'schema' || options.check === 'all') {
            throw new Error(`the ${side} is a file, which has no schema to check. Use check: rows.`);
        }
    }
    const hasFingerprint = model_sides/* SIDES */.BV.some((side) => shapes[side].fingerprint);
    const needsRows = [...NEED_ROWS, ...(hasFingerprint ? ['slice', 'allow-null-as-default'] : [])].find((name) => options[name]);
    if (needsRows && (hasFingerprint || options.check === 'checksums')) {
        throw new Error(`${needsRows} needs rows, and ${hasFingerprint ? 'a fingerprint holds' : 'check: checksums reads'} only digests.`);
    }
}
/** One table may have several addresses, and one address may lead to several servers. Either makes it the same. */
const namesOf = ({ store, table }) => [
    table.identity,
    JSON.stringify([store.label, store.version, table.schema, table.name]),
];
/** A table always equals itself, unless each side sees other rows of it. */
function refuseSelfComparison({ tables, options }) {
    const sources = new Set(tables.source.flatMap(namesOf));
    const seesOtherRows = options['source-where'] !== options['target-where'];
    if (!seesOtherRows && tables.target.flatMap(namesOf).some((name) => sources.has(name))) {
        throw new Error('source and target are the very same table, so a match would prove nothing. Check the URLs, the schemas and target-table.');
    }
}
const labelOf = ({ store, table }) => `${table.name} in ${store.label}`;
function refuseUnevenShards(side, shards) {
    const [first, ...rest] = shards;
    const seen = new Set(namesOf(first));
    for (const shard of rest) {
        if (namesOf(shard).some((name) => seen.has(name)))
            throw new Error(`the ${side} lists the shard ${labelOf(shard)} twice.`);
        for (const name of namesOf(shard))
            seen.add(name);
        const difference = unsharedColumn(first, shard) ?? unsharedColumn(shard, first);
        if (difference)
            throw new Error(`the ${side}'s shards differ: ${difference}. Compare them one by one.`);
    }
}
function unsharedColumn(one, other) {
    const definitions = ({ table }) => table.columns.map(({ name, type }) => JSON.stringify([table.engine, name, type]));
    const known = new Set(definitions(other));
    const odd = one.table.columns[definitions(one).findIndex((definition) => !known.has(definition))];
    return odd && `${labelOf(one)} has "${odd.name}" as ${odd.type.name}, and ${labelOf(other)} does not`;
}

// EXTERNAL MODULE: ./dist/.transpiled/src/compare/rows/detail.js
var detail = __nccwpck_require__(2741);
// EXTERNAL MODULE: ./dist/.transpiled/src/model/schema-objects.js
var schema_objects = __nccwpck_require__(9920);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/objects.js
// Pairs what belongs to a table with what belongs to its counterpart, by definition and not by name.



/** Any other sort is about one column, or about the table as a whole. */
const OVER_COLUMNS = ['index', 'unique constraint', 'foreign key', 'check', 'exclusion constraint'];
const nameOf = ({ source, target }) => (source ?? target)?.name;
function objects_entriesOf(objects, side, table) {
    const byName = new Map(table.columns.map((column) => [column[side]?.name, column]));
    const entries = objects.map((object) => {
        const mentioned = OVER_COLUMNS.includes(object.sort) ? object.terms.filter(schema_objects/* isReference */.A_) : [];
        const names = object.column ? [object.column] : mentioned.flatMap(({ path }) => (path.length === 1 ? path : []));
        const columns = [...new Set(names)].flatMap((name) => byName.get(name) ?? []);
        return { object, columns, columnsKey: JSON.stringify(columns.length > 0 ? columns.map(nameOf) : object.column) };
    });
    return entries.sort((a, b) => byText(`${a.object.name} ${a.object.shown}`, `${b.object.name} ${b.object.shown}`));
}
const byText = (a, b) => Number(a > b) - Number(a < b);
/** An index on (tenant, email) still matters where email is masked. It cannot match where one side has no email. */
function isLeftOut({ columns }, leftOut) {
    const omitted = columns.filter((column) => leftOut.has(column));
    return omitted.length > 0 && (omitted.length === columns.length || omitted.some((one) => !one.source || !one.target));
}
/** Takes the pairs that share a key and pass the test out of `open`. */
function takePairs(open, keyOf, isPair = () => true) {
    const key = (entry) => JSON.stringify([entry.object.sort, ...keyOf(entry)]);
    const candidates = (0,groups/* groupBy */.$)([...open.target], key);
    return [...open.source].flatMap((source) => {
        const target = candidates.get(key(source))?.find((one) => open.target.has(one) && isPair(source, one));
        if (!target)
            return [];
        open.source.delete(source);
        open.target.delete(target);
        return [{ source, target }];
    });
}
/** All of a definition but its references. */
const objects_shapeOf = ({ object, columnsKey }) => [
    object.partition,
    object.column && columnsKey,
    object.terms.map((term) => ((0,schema_objects/* isReference */.A_)(term) ? null : term)),
];
function haveSameReferences(objects, table, pairing) {
    const paths = (0,model_sides/* eachSide */.nA)((side) => objects[side].terms.filter(schema_objects/* isReference */.A_).map(({ path }) => path));
    const isOwn = (side, [schema, name]) => schema === table[side].schema && name === table[side].name;
    return paths.source.every((source, place) => {
        const target = paths.target[place];
        // A twin whose foreign key to itself points at the original would check its rows against the wrong table.
        if (objects.source.sort === 'foreign key' && isOwn('source', source) && !isOwn('target', target))
            return false;
        return pairing.isSameReference(table, source, target);
    });
}
/** What is in a partition that the other side lacks would only repeat that. */
function inSharedPartitions(entries, others) {
    const shared = new Set([undefined, ...others.map(({ partition }) => partition)]);
    return entries.filter(({ object }) => object.sort === 'partition' || shared.has(object.partition));
}
function toDifference({ source, target }) {
    const { object, columns } = (source ?? target);
    const column = object.column && (columns.map(nameOf)[0] ?? object.column);
    const definitions = { source: source?.object.shown ?? null, target: target?.object.shown ?? null };
    return {
        aspect: object.sort,
        name: object.name,
        ...(column && { column }),
        ...(object.partition && { partition: object.partition }),
        ...definitions,
    };
}
const rank = (counter) => schema_objects/* COUNTER_STATES */.Ie.indexOf(counter?.state ?? 'free');
const STATE_WORDS = {
    free: 'is free',
    behind: 'is behind values in the column',
    taken: 'is already taken',
};
/** The source's value is not shown: it moves with each insert, and the difference would never be the same twice. */
function counterDifferences(pair) {
    const { source, target } = (0,model_sides/* eachSide */.nA)((side) => pair[side].object.counter);
    if (!target || rank(target) <= rank(source))
        return [];
    return [
        {
            ...toDifference(pair),
            aspect: 'sequence',
            name: target.name,
            source: `next value ${STATE_WORDS[source?.state ?? 'free']}`,
            target: `next value ${target.next} ${STATE_WORDS[target.state]}`,
        },
    ];
}
/** `leftOut` holds those of `table.columns` that are not compared. Throws where an object could not be seen. */
function compareObjects(objects, table, leftOut, pairing) {
    const omitted = new Set(leftOut);
    const open = (0,model_sides/* eachSide */.nA)((side) => {
        const entries = objects_entriesOf(objects[side], side, table).filter((entry) => !isLeftOut(entry, omitted));
        const fault = entries.find(({ object }) => object.fault)?.object.fault;
        if (fault)
            throw new Error(`${side}: ${fault}`);
        return new Set(inSharedPartitions(entries, objects[side === 'source' ? 'target' : 'source']));
    });
    const isSame = (source, target) => haveSameReferences({ source: source.object, target: target.object }, table, pairing);
    // Equal names go first, so that of two like indexes the one that is gone is named.
    const same = [
        ...takePairs(open, (entry) => [entry.object.name, ...objects_shapeOf(entry)], isSame),
        ...takePairs(open, objects_shapeOf, isSame),
    ];
    const changed = [
        ...takePairs(open, ({ object, columnsKey }) => [object.name, object.column && columnsKey]),
        ...takePairs(open, ({ object, columnsKey }) => [object.partition, columnsKey]),
    ];
    for (const entry of open.source)
        if (entry.object.isLeftover)
            open.source.delete(entry);
    const oneSided = model_sides/* SIDES */.BV.flatMap((side) => [...open[side]].map((entry) => ({ [side]: entry })));
    const differences = [
        ...[...changed, ...oneSided].map(toDifference),
        ...[...same, ...changed].flatMap(counterDifferences),
    ];
    return {
        differences: differences.sort((a, b) => byText(`${a.aspect} ${a.name}`, `${b.aspect} ${b.name}`)),
        compared: same.length + changed.length + oneSided.length,
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/references.js
// Whether a name in the source's definition and one in the target's mean the same, given how the run pairs its tables.

function isSameColumn({ columns }, source, target) {
    const counterpart = columns.find((column) => column.source?.name === source)?.target;
    if (counterpart?.name === target)
        return true;
    // A word such as `year` may also be a keyword, or a column of another table, and then stays as it is.
    return source === target && !(counterpart && columns.some((column) => column.target?.name === target));
}
/** The tables of a whole run. Make it once, and use it for each of them. */
class Pairing {
    #bySourceName;
    #schemas;
    constructor(tables) {
        this.#bySourceName = (0,groups/* groupBy */.$)(tables, ({ source }) => source.name);
        this.#schemas = new Set(tables.map(({ source, target }) => JSON.stringify([source.schema, target.schema])));
    }
    /** For two paths in definitions of `owner`. A table that the target calls by the source's name is the same too. */
    isSameReference(owner, source, target) {
        if (source.length !== target.length)
            return false;
        if (source.length === 1)
            return this.#isSameWord(owner, source.join(), target.join());
        if (this.#leadsBack(source, target))
            return false;
        return this.#isSameInSchema(source, target) || this.#isSameQualifiedColumn(owner, source, target);
    }
    /** A copy in another schema or database that still reads the original's table, and not its own copy of that. */
    #leadsBack([schema, name = ''], [theirSchema, theirName]) {
        const pairs = this.#bySourceName.get(name)?.filter(({ source }) => source.schema === schema) ?? [];
        return (schema === theirSchema &&
            name === theirName &&
            pairs.length > 0 &&
            pairs.every(({ target }) => target.schema !== schema));
    }
    /** A column, or else a table without its schema. */
    #isSameWord(owner, source, target) {
        if (isSameColumn(owner, source, target))
            return true;
        return !owner.columns.some((column) => column.source?.name === source) && !!this.#tableCalled(source, target);
    }
    /** `schema.object` or `schema.table.column`. */
    #isSameInSchema([schema, name = '', ...rest], [theirSchema, theirName, ...theirRest]) {
        const [column, theirColumn] = [rest.join('.'), theirRest.join('.')];
        const table = this.#bySourceName
            .get(name)
            ?.find(({ source, target }) => source.schema === schema && target.schema === theirSchema && target.name === theirName);
        if (table)
            return isSameColumn(table, column, theirColumn);
        // With two parts and equal first ones, it may as well be a column behind an alias, and is judged as that.
        const isSameSchema = (schema === theirSchema && rest.length > 0) || this.#schemas.has(JSON.stringify([schema, theirSchema]));
        return isSameSchema && name === theirName && column === theirColumn;
    }
    /** `table.column`, or a column behind an alias such as a trigger's `new`. */
    #isSameQualifiedColumn(owner, source, target) {
        const [[alias = '', column = ''], [theirAlias = '', theirColumn = '']] = [source, target];
        const table = this.#tableCalled(alias, theirAlias) ?? (alias === theirAlias ? owner : undefined);
        return source.length === 2 && !!table && isSameColumn(table, column, theirColumn);
    }
    /** A server calls a table `orders_1` where a query reads it a second time. */
    #tableCalled(source, target) {
        const find = (name, suffix) => this.#bySourceName.get(name)?.find((table) => table.target.name + suffix === target);
        const [, name = source, suffix = ''] = /^(.+)(_\d+)$/s.exec(source) ?? [];
        return find(source, '') ?? find(name, suffix);
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/schema.js







const QUALIFIER = /("(?:[^"]|"")*"|`(?:[^`]|``)*`|(?<![\w$])[\w$]+)\./g;
const checksSchema = ({ check }) => check === 'schema' || check === 'all';
/** Without the table's own schema before any name, so that a restore into another schema changes nothing. */
function withoutSchema(definition, { schema }) {
    const spellings = new Set([schema, `"${schema.replaceAll('"', '""')}"`, `\`${schema.replaceAll('`', '``')}\``]);
    return definition?.replace(QUALIFIER, (whole, name) => (spellings.has(name) ? '' : whole)) ?? null;
}
const spelled = ({ type }, table) => withoutSchema(type.name, table) + (type.storage ? ` (${type.storage})` : '');
function oneSidedColumns(columns, options) {
    return columns
        .filter(({ source, target }) => !source || !target)
        .map((column) => ({
        aspect: 'column',
        column: column.name,
        ...(0,model_sides/* eachSide */.nA)((side) => column[side]?.type.name ?? null),
        ...(!column.source && options['allow-extra-columns'] && { allowed: true }),
    }));
}
function areComparable(source, target, zone) {
    try {
        pairForms(source.type, target.type, { isOneEngine: false, zone, hasTolerance: false });
        return true;
    }
    catch {
        return false;
    }
}
/** Types, nullability and primary key. */
function definitionDifferences(tables, columns, options) {
    const differences = [];
    for (const { name: column, ...read } of columns) {
        // A definition is that of the stored column, whatever it is read as.
        const { source, target } = (0,model_sides/* eachSide */.nA)((side) => (read[side]?.expression ? read[side].expression.stored : read[side]));
        if (!source || !target)
            continue;
        const types = { source: spelled(source, tables.source), target: spelled(target, tables.target) };
        // Two engines spell no type alike, so between them a type differs where its values could not be compared.
        const isSameType = tables.source.engine === tables.target.engine
            ? types.source === types.target
            : areComparable(read.source, read.target, options['time-zone']);
        if (!isSameType)
            differences.push({ aspect: 'type', column, ...types });
        // A server only guesses which columns of a view can be NULL, and MySQL guesses otherwise after a restore.
        if (source.nullable !== target.nullable && !tables.source.isView && !tables.target.isView) {
            const rules = (0,model_sides/* eachSide */.nA)((side) => ({ source, target })[side].nullable ? 'NULL' : 'NOT NULL');
            differences.push({ aspect: 'nullability', column, ...rules });
        }
    }
    const keyOf = (side) => {
        const { primaryKey, sortingKey } = tables[side];
        // Within one engine, a sorting key is compared as an object.
        const names = (primaryKey.length > 0 || tables.source.engine === tables.target.engine ? primaryKey : sortingKey).map((name) => columns.find((one) => one[side]?.name === name)?.name);
        return names.filter(Boolean).join(', ') || null;
    };
    const keys = (0,model_sides/* eachSide */.nA)(keyOf);
    return keys.source === keys.target ? differences : [...differences, { aspect: 'primary key', ...keys }];
}
const hasBothSides = ({ tables }) => tables.source.length > 0 && tables.target.length > 0;
/** Only one engine spells a definition alike on both sides. */
function comparesObjects(pair) {
    const { source, target } = (0,plan_plan/* shapesOf */.et)(pair);
    return (checksSchema(pair.options) && hasBothSides(pair) && source.engine === target.engine && source.fork === target.fork);
}
function pairingOf(pairs) {
    if (!pairs.some(comparesObjects))
        return undefined;
    return new Pairing(pairs.filter(hasBothSides).flatMap((pair) => {
        const columns = matchColumns((0,plan_plan/* shapesOf */.et)(pair), pair.options);
        return shardPairs(pair).map(({ source, target }) => ({ source: source.table, target: target.table, columns }));
    }));
}
/** Each shard with the first table of the other side. */
function shardPairs({ tables }) {
    const first = (0,model_sides/* eachSide */.nA)((side) => tables[side][0]);
    return [first, ...model_sides/* SIDES */.BV.flatMap((side) => tables[side].slice(1).map((shard) => ({ ...first, [side]: shard })))];
}
/** `compared` are those of `columns` that are not left out. */
function objectDifferences(pair, columns, compared) {
    const { pairing } = pair;
    if (!pairing)
        return { differences: [] };
    const leftOut = columns.filter((column) => !compared.includes(column) || !column.source || !column.target);
    const comparisons = shardPairs(pair).map((shards) => {
        const objects = (0,model_sides/* eachSide */.nA)((side) => shards[side].objects);
        return compareObjects(objects, { ...(0,model_sides/* eachSide */.nA)((side) => shards[side].table), columns }, leftOut, pairing);
    });
    const distinct = new Map(comparisons.flatMap(({ differences }) => differences).map((one) => [JSON.stringify(one), one]));
    const shapes = (0,plan_plan/* shapesOf */.et)(pair);
    const differences = [...distinct.values()].map(({ partition, ...difference }) => {
        const definitions = model_sides/* SIDES */.BV.map((side) => withoutSchema(difference[side], shapes[side]));
        return { ...difference, hash: (0,detail/* shortHash */.B)(JSON.stringify([partition, definitions])) };
    });
    return { differences, count: comparisons.reduce((sum, one) => sum + one.compared, 0) };
}
/** What a check of the schema leaves out. */
function schemaNotes(pairs) {
    const checked = pairs.filter((pair) => checksSchema(pair.options) && hasBothSides(pair));
    if (checked.length === 0)
        return [];
    return [
        checked.every(comparesObjects)
            ? 'Not compared: grants, owners, comments, row policies, rules, and functions that no trigger runs.'
            : 'Not compared between two engines: indexes, constraints, defaults, collations, triggers, partitions, sequences, the definitions of views, functions and grants.',
    ];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/tolerances.js


const STAR = '*';
const TIMES = ['time', 'timestamp', 'instant'];
/** Each column's tolerance. The bare star is for every float or every time outside the key, and a name overrides it. */
function tolerancesOf({ tolerance: given = [] }, columns, key) {
    // With no key, the whole row is the key.
    const outsideKey = key.length > 0 ? columns.filter((column) => !key.includes(column)) : [];
    const tolerances = new Map();
    for (const [, tolerance] of given.filter(([name]) => name === STAR)) {
        const kinds = tolerance.measure === 'seconds' ? TIMES : ['float'];
        for (const column of outsideKey) {
            if (model_sides/* SIDES */.BV.some((side) => kinds.includes(column[side]?.type.kind)))
                tolerances.set(column, tolerance);
        }
    }
    for (const [name, tolerance] of given.filter(([name]) => name !== STAR)) {
        for (const column of columnsNamed(name, columns))
            tolerances.set(column, tolerance);
    }
    return tolerances;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/unpaired.js
// What is said of a column that cannot be compared: the cause, and a line of options that settles it.




const unpaired_quoted = (name) => (/^[\w$]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`);
/** Quoted where YAML would take it for something other than text. */
const yamlLine = (option, value) => `${option}: ${/^\W|: | #|\n/.test(value) ? JSON.stringify(value) : value}`;
function typesOf(pair, columns) {
    const shapes = (0,plan_plan/* shapesOf */.et)(pair);
    const { source, target } = (0,model_sides/* eachSide */.nA)((side) => ({
        ...columns[side].type,
        engine: shapes[side].fingerprint?.engine ?? shapes[side].engine,
    }));
    if (source.kind === 'untyped' || target.kind === 'untyped')
        return (source.kind === 'untyped' ? target : source).name;
    if (source.name !== target.name)
        return `${source.name} in the source and ${target.name} in the target`;
    if (source.engine === target.engine)
        return `${source.name} on both sides`;
    return `${source.engine}'s ${source.name} in the source and ${target.engine}'s ${target.name} in the target`;
}
function linesFor(pair, match, error, isKey) {
    const columns = match;
    const name = `${pair.name.split('.').map(unpaired_quoted).join('.')}.${unpaired_quoted(match.name)}`;
    const needs = error instanceof Unpaired ? error.needs : undefined;
    const isStored = model_sides/* SIDES */.BV.some((side) => (0,plan_plan/* shapesOf */.et)(pair)[side].fingerprint);
    if (needs === 'time-zone')
        return ['time-zone: UTC'];
    if (needs === 'tolerance' && !isKey && !isStored)
        return [yamlLine('tolerance', `${name}=0`)];
    if (needs === 'nothing')
        return [];
    // Text pairs with text, so that much can always be compared where both sides run SQL.
    const casts = model_sides/* SIDES */.BV.filter((side) => !['text', 'string', 'untyped'].includes(columns[side].type.kind)).map((side) => {
        const sql = pair.tables[side][0]?.store.asText?.(columns[side], columns[side === 'source' ? 'target' : 'source']);
        return sql && yamlLine(`${side}-expr`, `${name}=${sql}`);
    });
    if (needs && casts.length > 0 && casts.every(Boolean))
        return casts;
    return isStored ? [] : [yamlLine('exclude', name)];
}
function unpairedMessage(pair, match, error, isKey) {
    const lines = linesFor(pair, match, error, isKey).map((line) => `\n  Add ${line}`);
    return `column "${match.name}" cannot be compared, as ${typesOf(pair, match)}. ${(0,errors/* messageOf */.bD)(error)}${lines.join('')}`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/plan/build.js















function planTable(pair, { isSaved = false } = {}) {
    const { options } = pair;
    const shapes = (0,plan_plan/* shapesOf */.et)(pair);
    refuseUnsound(pair, shapes);
    const matched = matchColumns(shapes, options);
    const madeUp = madeUpKeys(matched, options.key);
    const all = matched.filter((column) => !madeUp.includes(column));
    const named = (patterns) => patterns.flatMap((pattern) => columnsNamed(pattern, all));
    const excluded = new Set(named(options.exclude ?? []));
    const usable = all.filter((column) => column.source && column.target && !excluded.has(column));
    const key = chooseKey(shapes, all, usable, options.key);
    const included = new Set(options.include ? [...key.columns, ...named(options.include)] : all);
    const selected = all.filter((column) => included.has(column) && !excluded.has(column));
    const objects = objectDifferences(pair, matched, selected);
    const schema = [
        ...oneSidedColumns(selected, options),
        ...(checksSchema(options) ? definitionDifferences(shapes, selected, options) : []),
        ...objects.differences,
    ];
    const shared = options.check === 'schema' ? [] : comparable(shapes, all, selected);
    if ((options.check === 'schema' ? selected : shared).length === 0 && schema.every(({ allowed }) => allowed)) {
        throw new Error('no column is left to compare. Check include, exclude and allow-extra-columns.');
    }
    const tolerances = tolerancesOf(options, all, key.columns);
    const pairs = new Map();
    const faults = shared.flatMap((column) => {
        try {
            pairs.set(column, pairColumn(column, shapes, options, tolerances.get(column)));
            return [];
        }
        catch (error) {
            return unpairedMessage(pair, column, error, key.columns.length === 0 || key.columns.includes(column));
        }
    });
    if (faults.length > 0)
        throw new Error(faults.join('\n'));
    const columns = [...pairs.values()];
    const keyPairs = key.columns.flatMap((column) => pairs.get(column) ?? []);
    const loose = (keyPairs.length > 0 ? keyPairs : columns).find(({ tolerance }) => tolerance);
    if (loose) {
        throw new Error(`"${loose.name}" is part of the key, so it cannot have a tolerance. Give a key without it.`);
    }
    const [grouping] = named(options['group-by'] ? [options['group-by']] : []);
    const groupBy = grouping && pairs.get(grouping);
    if (grouping && !groupBy && columns.length > 0) {
        throw new Error(`group-by needs "${grouping.name}" to be a compared column.`);
    }
    const leftOut = matched.filter((column) => !selected.includes(column));
    // What a fingerprint leaves out will have no counterpart in it.
    const unpaired = isSaved ? leftOut : all.filter(({ source, target }) => !source || !target);
    // Where a server hides the marked rows anyway, both sides leave them out, and the verdict says so.
    const hiding = named(model_sides/* SIDES */.BV.flatMap((side) => pair.tables[side].flatMap(({ table }) => table.hiddenBy ?? [])));
    const reads = readsOf(pair, keyPairs, columns, [...new Set([...unpaired, ...hiding])]);
    const stored = columns.length > 0 ? storedSegments(shapes, keyPairs) : undefined;
    return {
        ...pair,
        tables: withoutFilledIndexes(pair, keyPairs.length > 0 ? keyPairs : columns),
        shapes,
        key: keyPairs,
        keyOrigin: key.origin,
        columns,
        groupBy,
        reads,
        depth: stored || options.check === 'checksums' ? 'digests' : 'rows',
        stored,
        connections: connectionsFor(pair),
        schema,
        schemaObjects: objects.count,
        qualifiers: qualifiersOf(pair, shapes, columns, leftOut, reads),
    };
}
/** The plan for a fingerprint of the source. Paired with itself, each column takes its own type's form. */
function planFingerprint({ name, tables: { source }, options, lacking }) {
    if (source[0]?.table.fingerprint)
        throw new Error('the source is a fingerprint already. Copy the file instead.');
    const alone = {
        'column-map': undefined,
        tolerance: undefined,
        'target-where': undefined,
        'allow-null-as-default': false,
        check: 'rows',
    };
    const pair = {
        name,
        targetName: name,
        options: { ...options, ...alone },
        lacking: lacking && { ...lacking, target: [] },
    };
    const plan = planTable({ ...pair, tables: { source, target: source } }, { isSaved: true });
    const read = { ...plan.reads.source, salt: undefined };
    // A later comparison has sides of its own.
    const qualifiers = plan.qualifiers.filter((phrase) => !phrase.startsWith('target '));
    return {
        ...plan,
        tables: { source, target: [] },
        reads: { source: read, target: read },
        depth: 'digests',
        qualifiers,
    };
}
/** An index keeps NULL apart from the default that it is read as, so its ranges would split one key. */
function withoutFilledIndexes({ tables }, key) {
    if (!key.some(plan_plan/* fillsNulls */.BO))
        return tables;
    return (0,model_sides/* eachSide */.nA)((side) => {
        const names = key.flatMap(({ [side]: { column, form } }) => (form.ifNull === undefined ? [] : column.name));
        return tables[side].map((one) => ({ ...one, table: unindexed(one.table, names) }));
    });
}
function readsOf({ tables, options }, key, columns, unpaired) {
    const hashes = new Set([...tables.source, ...tables.target].map(({ table }) => table.nativeHash));
    const salt = hashes.size === 1 && !hashes.has(undefined) ? (0,external_node_crypto_.randomBytes)(8).toString('hex') : undefined;
    const by = key.length === 1 && (0,plan_plan/* isInteger */.Fq)(key[0]) ? 'blocks' : 'hash';
    const hasRows = (side) => columns.length > 0 && !tables[side][0]?.table.fingerprint;
    return (0,model_sides/* eachSide */.nA)((side) => ({
        key: (key.length > 0 ? key : columns).filter(plan_plan/* isExact */.u0).map((column) => column[side]),
        fields: columns.map((column) => column[side]),
        salt,
        filters: [options.where, options[`${side}-where`]].filter((filter) => filter !== undefined),
        markers: hasRows(side) ? markersAmong(unpaired.flatMap((column) => column[side] ?? [])) : [],
        slice: options.slice && { ...options.slice, by },
    }));
}
/** Two fingerprints that were cut differently can still compare their totals. */
function storedSegments(shapes, [leading]) {
    const [first, ...rest] = model_sides/* SIDES */.BV.flatMap((side) => shapes[side].fingerprint ?? []);
    if (!first)
        return undefined;
    if (!rest.every(({ key, grid }) => (0,external_node_util_.isDeepStrictEqual)([key, grid], [first.key, first.grid])))
        return {};
    if (first.grid && 'width' in first.grid && !(0,plan_plan/* isInteger */.Fq)(leading)) {
        throw new Error(`the fingerprint's segments are ranges of "${leading?.name}", which must be an integer on both sides.`);
    }
    return { grid: first.grid };
}
/** The selected columns that both sides have. A fingerprint's digests cover all of its own, in its order, or none. */
function comparable(shapes, all, selected) {
    const stored = model_sides/* SIDES */.BV.find((side) => shapes[side].fingerprint);
    if (!stored)
        return selected.filter(({ source, target }) => source && target);
    const covered = shapes[stored].columns.map((column) => all.find((match) => match[stored] === column));
    const dropped = covered.find((column) => !selected.includes(column));
    if (dropped)
        throw new Error(`the fingerprint covers "${dropped.name}", so it cannot be left out. Save a new one without it.`);
    return covered.every(({ source, target }) => source && target) ? covered : [];
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/digest.js
var digest = __nccwpck_require__(6938);
// EXTERNAL MODULE: ./dist/.transpiled/src/compare/rows/difference.js
var rows_difference = __nccwpck_require__(1339);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/precedent.js
// What has differed in a table so far is likely to differ in its next rows. A wrong guess costs time, and nothing else.


/** Hashing so many columns of every row costs no more than looking up the keys that differ. */
const FEW_COLUMNS = 2;
class Precedent {
    /** Places in `Plan.columns`. */
    columns = new Set();
    hasOneSided = false;
    add({ cells, kind, isAllowed }) {
        for (const { column } of cells)
            this.columns.add(column);
        this.hasOneSided ||= kind !== 'changed' && !isAllowed;
    }
}
/** The least detail that is likely to decide on most keys. `isWidespread` where too many differ to be looked up. */
function likelyDetail(plan, { columns, hasOneSided }, isWidespread) {
    const hasChanged = (column) => columns.has(plan.columns.indexOf(column));
    if (!isWidespread)
        return new detail/* Detail */.k(plan, (column) => columns.size <= FEW_COLUMNS && (0,plan_plan/* isExact */.u0)(column) && hasChanged(column), false);
    // JSON is downloaded only if the types differ, rows are missing or extra, or no changed column is known yet.
    const needsCells = (column) => column.tolerance !== undefined || (column.isJson && (hasOneSided || columns.size === 0 || !column.source.raw));
    return new detail/* Detail */.k(plan, (column) => hasChanged(column) || needsCells(column), hasOneSided);
}

// EXTERNAL MODULE: ./dist/.transpiled/src/model/grid.js
var model_grid = __nccwpck_require__(7430);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scratch-file.js




/** A private file whose name is removed at once, so that nothing is left behind however the process ends. */
class ScratchFile {
    folder;
    size = 0;
    descriptor;
    /** In the temp folder, unless another is given. */
    constructor(folder) {
        this.folder = folder;
        const path = (0,external_node_path_.join)(folder ?? (0,external_node_os_.tmpdir)(), `rowgate-${(0,external_node_crypto_.randomUUID)()}`);
        this.descriptor = this.namingFolder(() => (0,external_node_fs_.openSync)(path, 'wx+', 0o600));
        (0,external_node_fs_.unlinkSync)(path);
    }
    append(bytes) {
        this.namingFolder(() => (0,external_node_fs_.writeFileSync)(this.descriptor, bytes));
        this.size += bytes.length;
    }
    read(position, length) {
        const bytes = Buffer.allocUnsafe(length);
        const arrived = (0,external_node_fs_.readSync)(this.descriptor, bytes, 0, length, position);
        if (arrived < length)
            throw new Error('a temp file was cut short while it was in use.');
        return bytes;
    }
    close() {
        (0,external_node_fs_.closeSync)(this.descriptor);
    }
    namingFolder(write) {
        try {
            return write();
        }
        catch (error) {
            const { code } = error;
            const problem = `${code === 'ENOSPC' || code === 'EDQUOT' ? 'is full' : 'cannot be written'} (${code})`;
            if (this.folder)
                throw new Error(`the folder ${this.folder} ${problem}.`);
            throw new Error(`the temp folder ${(0,external_node_os_.tmpdir)()} ${problem}. Set TMPDIR to a folder with room.`);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/spill.js

const ALL_BUFFERS_BYTES = 2 ** 22;
const BUFFER_BYTES = { least: 2 ** 11, most: 2 ** 14 };
/** A batch starts with its length and the position of its part's batch before it, so that memory needs no index. */
const NUMBER_BYTES = 6;
const HEAD_BYTES = 2 * NUMBER_BYTES;
const NO_BATCH = -1;
/** Texts, sorted into numbered parts, which go to a private temp file once they outgrow a small buffer. */
class Spill {
    parts = [];
    /** Texts often come in runs for one part, and are cheaper to turn into bytes together. */
    run = { index: 0, text: '' };
    bufferBytes;
    file;
    constructor(expectedParts) {
        const share = Math.floor(ALL_BUFFERS_BYTES / expectedParts);
        this.bufferBytes = Math.max(BUFFER_BYTES.least, Math.min(BUFFER_BYTES.most, share));
    }
    /** The text holds one byte in each character. */
    add(index, text) {
        if (index !== this.run.index || this.run.text.length > BUFFER_BYTES.least)
            this.endRun();
        this.run.index = index;
        this.run.text += text;
    }
    /** The part's texts in the order of adding, some joined together and none cut. */
    *batches(index) {
        this.endRun();
        const part = this.parts[index];
        if (!part)
            return;
        // A part has batches only once the file is open.
        const file = this.file;
        const places = [];
        for (let position = part.lastBatch; position !== NO_BATCH;) {
            const head = file.read(position, HEAD_BYTES);
            places.push([position + HEAD_BYTES, head.readIntLE(0, NUMBER_BYTES)]);
            position = head.readIntLE(NUMBER_BYTES, NUMBER_BYTES);
        }
        for (const place of places.reverse())
            yield file.read(...place).toString('latin1');
        yield part.buffer.toString('latin1', HEAD_BYTES, part.used);
    }
    /** Leaves it empty, and ready for use. */
    discard() {
        this.file?.close();
        this.file = undefined;
        this.parts = [];
        this.run.text = '';
    }
    endRun() {
        const { index, text } = this.run;
        this.run.text = '';
        this.parts[index] ??= { buffer: Buffer.allocUnsafe(this.bufferBytes), used: HEAD_BYTES, lastBatch: NO_BATCH };
        const part = this.parts[index];
        if (part.used + text.length <= this.bufferBytes) {
            part.used += part.buffer.write(text, part.used, 'latin1');
        }
        else {
            this.write(part, Buffer.concat([part.buffer.subarray(0, part.used), Buffer.from(text, 'latin1')]));
            part.used = HEAD_BYTES;
        }
    }
    /** Blocking is the back pressure: the sockets are not read meanwhile. */
    write(part, batch) {
        this.file ??= new ScratchFile();
        batch.writeIntLE(batch.length - HEAD_BYTES, 0, NUMBER_BYTES);
        batch.writeIntLE(part.lastBatch, NUMBER_BYTES, NUMBER_BYTES);
        part.lastBatch = this.file.size;
        this.file.append(batch);
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/tolerance.js


function isNear({ tolerance, source, target }, a, b) {
    return (0,model_tolerance/* isWithin */.UO)(tolerance, [source.form, a], [target.form, b]);
}
/** Whether the equally many rows of one key can be paired off, each within tolerance of its partner. */
function canPairOff(columns, { source, target }) {
    const fits = (a, b) => a[0] === b[0] && columns.every((column, index) => isNear(column, a[index + 1] ?? null, b[index + 1] ?? null));
    if (source.length === 1)
        return fits(source[0], target[0]);
    // In this order, a row's partner is most often the one in the same place.
    const [first] = columns;
    for (const [rows, { form }] of [
        [source, first.source],
        [target, first.target],
    ]) {
        rows.sort(([x = null, a = null], [y = null, b = null]) => (0,canonical/* compareCells */.Fw)({ kind: 'text' }, x, y) || (0,canonical/* compareCells */.Fw)(form, a, b));
    }
    // Augmenting paths: a row may take a partner from another, if that one finds a new partner.
    const partners = [];
    const place = (row, tried) => target.some((_, offset) => {
        const candidate = (row + offset) % target.length;
        if (tried.has(candidate) || !fits(source[row], target[candidate]))
            return false;
        tried.add(candidate);
        const holder = partners[candidate];
        if (holder !== undefined && !place(holder, tried))
            return false;
        partners[candidate] = row;
        return true;
    });
    return source.every((_, row) => place(row, new Set()));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/key-table.js
// Sums up each side's rows for each key, so that repeated keys and tables with no key are no special case.





const MOST_ROWS_TO_PAIR_OFF = 1000;
/** The key differs, but more detail must be read to say how. */
const UNCLEAR = 'unclear';
const numberOf = (hex) => BigInt(`0x${hex}`);
const noSums = () => ({ hash: 0n, term: 0n, columns: [], nulls: [], loose: [] });
/**
 * Keeps what lives as long as a part in the young heap. Once V8 has seen a literal's objects survive a collection, it
 * makes them in the old heap, where the dead ones add 100 MB. It never does so with a spread or a `slice`.
 */
const young = (literal) => ({ ...literal });
class KeyTable {
    detail;
    byId = new Map();
    columns;
    loose;
    constructor(detail) {
        this.detail = detail;
        const { plan, single } = detail;
        this.loose = single.filter(({ tolerance }) => tolerance);
        this.columns = single.map((pair) => ({
            pair,
            place: plan.columns.indexOf(pair),
            showsValues: plan.options['show-values'] && ['number', 'float'].includes(pair.source.form.kind),
            standIns: (0,model_sides/* eachSide */.nA)((side) => detail.standInOf(pair, side)),
            defaults: (0,model_sides/* eachSide */.nA)((side) => defaultItem(pair, side, detail.showsCell(pair))),
        }));
    }
    add(side, segment, id, hash, items) {
        let held = this.byId.get(id);
        if (!held) {
            // Every member is there from the start, so that V8 gives all of them one shape.
            held = young({
                segment,
                source: 0,
                target: 0,
                sourceHash: '',
                sourceItems: '',
                targetHash: '',
                targetItems: '',
                sums: undefined,
                difference: undefined,
            });
            this.byId.set(id, held);
        }
        if (held.sums || held[side] > 0) {
            this.addTo(this.sumsOf(id, held)[side], side, id, hash, items);
        }
        else if (side === 'source') {
            held.sourceHash = hash;
            held.sourceItems = items;
        }
        else {
            held.targetHash = hash;
            held.targetItems = items;
        }
        held[side] += 1;
    }
    /** `undefined` where the sides agree on the key. */
    judge(id, held) {
        if (held.source !== 1 || held.target !== 1)
            return this.judgeSums(id, held);
        if (held.sourceHash !== held.targetHash)
            return UNCLEAR;
        // The source's items end with the cells that a repair carries. Items hold their lengths, so a prefix is whole items.
        if (held.sourceItems.startsWith(held.targetItems))
            return undefined;
        const [ours, theirs] = [(0,canonical/* splitItems */.b9)(held.sourceItems), (0,canonical/* splitItems */.b9)(held.targetItems)];
        const cells = [];
        const change = [id];
        for (const [at, { pair, place, standIns, defaults, showsValues }] of this.columns.entries()) {
            const [source = null, target = null] = [ours[at], theirs[at]];
            if (source === target || (pair.tolerance && isNear(pair, source, target)))
                continue;
            const [before, after] = [standIns.source(source), standIns.target(target)];
            const nullIn = before === null ? 'source' : after === null ? 'target' : undefined;
            const isDefault = nullIn && defaults[nullIn] === (nullIn === 'source' ? target : source);
            const values = showsValues ? young({ source, target }) : undefined;
            cells.push(young({ column: place, nullIn, isDefault, values }));
            change.push(pair.name, before, after);
        }
        if (cells.length === 0)
            return undefined;
        return this.difference(id, held, ours[this.detail.groupAt], cells, numberOf((0,detail/* shortHash */.B)((0,canonical/* joinItems */.Vp)(change))));
    }
    judgeSums(id, held) {
        const { plan, isComplete, hasRowHash } = this.detail;
        const isOneSided = held.source === 0 || held.target === 0;
        const isSubset = held.target === 0 || (plan.key.length === 0 && held.target < held.source);
        const isAllowed = isSubset && plan.options['allow-missing-rows'];
        if (isOneSided && !(isComplete || hasRowHash || isAllowed))
            return UNCLEAR;
        const { source, target } = this.sumsOf(id, held);
        // A key is judged once, so its sums need not live as long as the part.
        held.sums = undefined;
        const group = held.source > 0 ? source.group : target.group;
        if (isAllowed)
            return { ...this.difference(id, held, group, [], 0n), kind: 'missing', isAllowed };
        const isAsOften = held.source === held.target;
        const pairsOff = (columns, cellsOf) => canPairOff(columns, { source: source.loose.map(cellsOf), target: target.loose.map(cellsOf) });
        if (isAsOften && source.hash === target.hash && (this.loose.length === 0 || pairsOff(this.loose, (row) => row)))
            return undefined;
        if (!isComplete && !isOneSided)
            return UNCLEAR;
        const differs = ({ pair }, at) => pair.tolerance
            ? !pairsOff([pair], (row) => ['', row[1 + this.loose.indexOf(pair)] ?? null])
            : source.columns[at] !== target.columns[at];
        const cells = this.columns.flatMap((column, at) => {
            const moreNulls = (target.nulls[at] ?? 0) - (source.nulls[at] ?? 0);
            const nullIn = moreNulls > 0 ? 'target' : moreNulls < 0 ? 'source' : undefined;
            return isAsOften && differs(column, at) ? [{ column: column.place, nullIn }] : [];
        });
        // Rows that both sides hold cancel out.
        return this.difference(id, held, group, cells, source.term - target.term);
    }
    difference(id, { source, target, segment }, group, cells, term) {
        const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed';
        const { keys, plan } = this.detail;
        const key = keys.keyOf(id).slice();
        const copies = young({ source, target });
        return young({ kind, key, copies, segment, group: plan.groupBy && group, cells: cells.slice(), term });
    }
    sumsOf(id, held) {
        if (held.sums)
            return held.sums;
        // Not `eachSide`, whose literal also makes objects that survive. See `young`.
        held.sums = { source: noSums(), target: noSums() };
        for (const side of model_sides/* SIDES */.BV) {
            if (held[side] > 0)
                this.addTo(held.sums[side], side, id, held[`${side}Hash`], held[`${side}Items`]);
        }
        return held.sums;
    }
    addTo(sums, side, id, hash, joined) {
        const { hasRowHash, isComplete, groupAt, plan } = this.detail;
        const items = (0,canonical/* splitItems */.b9)(joined);
        const strict = [];
        const loose = [];
        // The portable hash of the row leaves out what only the runner can compare.
        const whole = [id, (hasRowHash && plan.key.length > 0 && items[this.columns.length]) || null];
        for (const [at, { pair, standIns }] of this.columns.entries()) {
            const item = items[at] ?? null;
            const list = pair.tolerance ? loose : strict;
            list.push(item);
            if (isComplete && standIns[side](item) === null)
                sums.nulls[at] = (sums.nulls[at] ?? 0) + 1;
            if (pair.tolerance || pair.isJson)
                whole.push(standIns[side](item));
            if (isComplete && !pair.tolerance)
                sums.columns[at] = (sums.columns[at] ?? 0n) + numberOf(standIns[side](item) ?? '1');
        }
        const rowHash = strict.length > 0 ? (0,detail/* shortHash */.B)(hash + (0,canonical/* joinItems */.Vp)(strict)) : hash;
        sums.hash += numberOf(rowHash);
        if (hasRowHash || isComplete)
            sums.term += numberOf((0,detail/* shortHash */.B)((0,canonical/* joinItems */.Vp)(whole)));
        // Rows come in any order, so the lowest value counts.
        const group = items[groupAt] ?? null;
        if (sums.group === undefined || (0,canonical/* compareCells */.Fw)({ kind: 'text' }, group, sums.group) < 0)
            sums.group = group;
        if (loose.length > 0 && sums.loose.push([rowHash, ...loose]) > MOST_ROWS_TO_PAIR_OFF) {
            throw new Error(`a tolerance allows at most ${MOST_ROWS_TO_PAIR_OFF} rows with one key, and the ${side} has more. Give a more selective key.`);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/parts.js
/** Small parts are kind to the cache and the garbage collector. But each has a buffer, so many rows get larger ones. */
const ROWS_IN_A_PART = { least: 3000, most: 100_000 };
/** Neighbouring segments share a part, and a segment that is too large for one is spread over several by key. */
function assignParts(expected) {
    let total = 0;
    for (const { source, target } of expected.values())
        total += source + target;
    const partRows = Math.max(ROWS_IN_A_PART.least, Math.min(ROWS_IN_A_PART.most, Math.sqrt(2 * total)));
    const places = new Map();
    let count = 0;
    let room = 0;
    for (const [segment, { source, target }] of expected) {
        const rows = source + target;
        const parts = Math.ceil(rows / partRows) || 1;
        if (rows > room || count === 0) {
            count += parts;
            room = partRows;
        }
        room -= rows;
        places.set(segment, { first: count - parts, parts });
    }
    return {
        count,
        partOf(segment, id) {
            const place = places.get(segment);
            if (!place)
                throw new Error('the server returned a row that was not asked for.');
            if (place.parts === 1)
                return place.first;
            let spread = 0;
            for (let at = 0; at < id.length; at += 1)
                spread = Math.imul(spread ^ id.charCodeAt(at), 0x01000193);
            return place.first + ((spread >>> 4) % place.parts);
        },
    };
}
/** A row as it is spilled. See `Detail` for its hash and items. */
const rowText = (segment, id, hash, items) => `${segment}\t${hash}\t${id.length}\t${items.length}\t${id}${items}`;
/** Twice as fast as `split`, and four times as fast as JSON, which would intern every short key. */
function eachRow(rows, onRow) {
    let at = 0;
    const next = () => {
        const start = at;
        at = rows.indexOf('\t', start) + 1;
        return rows.slice(start, at - 1);
    };
    while (at < rows.length) {
        const segment = Number(next());
        const hash = next();
        const idLength = Number(next());
        const end = Number(next()) + at + idLength;
        onRow(segment, rows.slice(at, at + idLength), hash, rows.slice(at + idLength, end));
        at = end;
    }
}

// EXTERNAL MODULE: ./dist/.transpiled/src/compare/rows/row-keys.js
var row_keys = __nccwpck_require__(4887);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/rows.js
// The second stage: which keys of the differing segments differ, and in which columns. Hashing every cell is slow, so
// rows are read in as little detail as is likely to do, and only the keys that this leaves unclear are read in full.










const LONGEST_KEY_BYTES = 16_384;
/** Of both sides together. So many are read in full from the start, which also shows what to expect of the rest. */
const SAMPLED_ROWS = 2000;
/** With more differing segments than this, there would be too many keys to look up. */
const MANY_SEGMENTS = 2500;
const MOST_LOOKED_UP = { keys: 10_000, queries: 8 };
async function compareRows(plan, sides, request, onBatch, precedent = new Precedent()) {
    const stage = new SecondStage(plan, sides, request, onBatch, precedent);
    await stage.run();
    return stage.arrivals;
}
class SecondStage {
    plan;
    sides;
    request;
    onBatch;
    precedent;
    arrivals = new Map();
    parts;
    full;
    constructor(plan, sides, request, onBatch, precedent) {
        this.plan = plan;
        this.sides = sides;
        this.request = request;
        this.onBatch = onBatch;
        this.precedent = precedent;
        for (const segment of request.expected.keys())
            this.arrivals.set(segment, { source: 0, target: 0, differs: false });
        this.parts = assignParts(request.expected);
        this.full = new detail/* Detail */.k(plan, () => true, plan.key.length > 0);
    }
    async run() {
        const { plan, full, precedent } = this;
        const { expected, reads } = this.request;
        const rows = [...expected.values()].reduce((sum, { source, target }) => sum + source + target, 0);
        const isWidespread = expected.size > Math.min(MANY_SEGMENTS, (0,model_grid/* segmentCount */.BM)(reads.source.grid) / 2);
        const step = plan.key.length === 0 ? 1 : Math.ceil(rows / SAMPLED_ROWS) || 1;
        const needsSample = precedent.columns.size === 0 && (isWidespread || step === 1);
        const sample = new Set([...expected.keys()].filter((_, index) => needsSample && index % step === 0));
        if (sample.size > 0)
            await this.read({ detail: full, selection: { segments: [...sample] } });
        const segments = [...expected.keys()].filter((segment) => !sample.has(segment));
        if (segments.length === 0)
            return;
        const detail = likelyDetail(plan, precedent, isWidespread);
        const unclear = new Unclear(this.parts);
        try {
            await this.read({
                detail,
                selection: { segments },
                defers: (id, held, isUnclear) => isUnclear && unclear.add(id, held),
            });
            await this.clearUp(unclear);
        }
        finally {
            unclear.spill.discard();
        }
    }
    /** By key where they are few, and otherwise by their segments again. */
    async clearUp(unclear) {
        const { plan, full: detail } = this;
        const few = unclear.few ?? new Map();
        const lookups = (0,row_keys/* inLookups */.tu)(plan, [...few.keys()], detail.keys.keyOf);
        const done = new Set();
        for (const { items, keys } of lookups.length <= MOST_LOOKED_UP.queries ? lookups : []) {
            const wanted = new Set(items);
            // A lookup has no digest behind it, so it counts only where it finds the rows that the segment held.
            const defers = (id, held) => {
                if (model_sides/* SIDES */.BV.every((side) => held[side] === few.get(id)?.[side]))
                    done.add(id);
                return !done.has(id);
            };
            await this.read({ detail, selection: { keys }, wanted: () => wanted, defers });
        }
        if (done.size === unclear.count)
            return;
        const segments = [...unclear.segments].sort((a, b) => a - b);
        await this.read({ detail, selection: { segments }, wanted: (part) => unclear.idsIn(part, done) });
    }
    /** Nothing is reported until both sides have arrived whole, so that a retry counts nothing twice. */
    async read(pass) {
        const { parts, sides, request } = this;
        const spills = (0,model_sides/* eachSide */.nA)(() => new Spill(parts.count));
        const keyTable = new KeyTable(pass.detail);
        try {
            await (0,model_sides/* onBothSides */.R2)((side) => {
                const { outputs, onCells } = pass.detail.reading(side, (segment, id, hash, items) => {
                    if (id.length > LONGEST_KEY_BYTES)
                        throw new Error('a key is longer than 16 KiB. Choose shorter columns in key.');
                    // A lookup may also find keys that its collation takes for equal, in any segment.
                    if (pass.selection.keys && !request.expected.has(Number(segment)))
                        return;
                    spills[side].add(parts.partOf(Number(segment), id), rowText(segment, id, hash, items));
                });
                return sides[side].rows({ ...request.reads[side], ...pass.selection }, outputs, () => {
                    spills[side].discard();
                    return onCells;
                });
            });
            for (let part = 0; part < parts.count; part += 1) {
                await (0,promises_namespaceObject.setImmediate)(undefined, { signal: sides.source.signal });
                await this.comparePart(pass, spills, part, keyTable);
            }
        }
        finally {
            for (const side of model_sides/* SIDES */.BV)
                spills[side].discard();
        }
    }
    async comparePart(pass, spills, part, keyTable) {
        const wanted = pass.wanted?.(part);
        for (const side of model_sides/* SIDES */.BV) {
            for (const rows of spills[side].batches(part)) {
                eachRow(rows, (segment, id, hash, items) => {
                    if (!wanted || wanted.has(id))
                        keyTable.add(side, segment, id, hash, items);
                });
            }
        }
        const differences = [];
        for (const [id, held] of keyTable.byId) {
            const verdict = keyTable.judge(id, held);
            if (pass.defers?.(id, held, verdict === UNCLEAR)) {
                keyTable.byId.delete(id);
                continue;
            }
            const arrival = this.arrivals.get(held.segment);
            arrival.source += held.source;
            arrival.target += held.target;
            if (verdict === undefined)
                continue;
            if (verdict === UNCLEAR)
                throw new Error('a row differs in no column.');
            arrival.differs = true;
            held.difference = verdict;
            differences.push(verdict);
            this.precedent.add(verdict);
        }
        function* sourceRows() {
            for (const rows of spills.source.batches(part)) {
                const found = [];
                eachRow(rows, (_segment, id, _hash, items) => {
                    const difference = keyTable.byId.get(id)?.difference;
                    if (difference && !difference.isAllowed)
                        found.push([difference, (0,canonical/* splitItems */.b9)(items).slice(pass.detail.carriedAt)]);
                });
                yield* found;
            }
        }
        await this.onBatch({ differences, request: this.request, copies: keyTable.byId, sourceRows });
        // Let go before other ranges get their turn, or these rows would outlive the young heap. `clear` would keep a link.
        keyTable.byId = new Map();
    }
}
/** The keys that are known to differ, but not yet how. */
class Unclear {
    parts;
    count = 0;
    /** All of them with their row counts, for as long as they are few. */
    few = new Map();
    segments = new Set();
    spill;
    constructor(parts) {
        this.parts = parts;
        this.spill = new Spill(parts.count);
    }
    add(id, { segment, source, target }) {
        this.count += 1;
        if (this.count > MOST_LOOKED_UP.keys)
            this.few = undefined;
        this.few?.set(structuredClone(id), { source, target });
        this.segments.add(segment);
        this.spill.add(this.parts.partOf(segment, id), rowText('0', id, '', ''));
        return true;
    }
    idsIn(part, except) {
        const ids = new Set();
        for (const rows of this.spill.batches(part))
            eachRow(rows, (_, id) => except.has(id) || ids.add(id));
        return ids;
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/quick.js

/** Rows so large that fewer fit into one quick digest are hashed no faster together. */
const LEAST_ROWS = 2000;
/** A range may be this many times its planned size before a server is likely to cut its text short. */
const HEADROOM = 2;
/** How many rows a quick digest may cover. It needs one table on each side, whose primary key leads with the key. */
function quickRows({ key: [leading], tables, reads, depth }) {
    const limits = model_sides/* SIDES */.BV.map((side) => {
        const [only, ...more] = tables[side];
        const isOrdered = more.length === 0 && only?.table.primaryKey[0] === leading?.[side].column.name;
        const quick = only?.table.quick;
        return isOrdered && quick && (quick.beatsNative || !reads[side].salt) ? Math.floor(quick.rows) : 0;
    });
    return depth === 'rows' && Math.min(...limits) >= LEAST_ROWS ? Math.min(...limits) : undefined;
}
class QuickDigests {
    sides;
    isUseful;
    constructor(plan, sides, ranges) {
        this.sides = sides;
        const mostRows = HEADROOM * (quickRows(plan) ?? 0);
        this.isUseful = ranges.length > 1 && ranges.every(({ rows }) => rows <= mostRows);
    }
    /** `undefined` where sums must be taken instead. */
    async take(reads) {
        if (!this.isUseful)
            return undefined;
        // They need more of the server's memory than sums do. A failure with any other cause will fail the sums too.
        return (0,model_sides/* onBothSides */.R2)((side) => this.sides[side].quickDigests(reads[side])).catch(() => this.giveUp());
    }
    /** For digests that differed where the rows do not, as when the sides sort rows with one id differently. */
    giveUp() {
        this.isUseful = false;
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/spans.js
// Cuts a table in the order in which it is stored. Every choice here affects speed alone: the cuts cover every row.




/** A table of up to this many segments is not worth cutting. */
const SMALL_TABLE_SEGMENTS = 5;
/** Each of a side's own spans returns a digest for every segment of the table, so they are long. */
const SEGMENTS_IN_AN_OWN_SPAN = 100;
/** Fifty marks for each span make it unlikely that one is half again its planned size. */
const MARKS_IN_A_SPAN = 50;
const MOST_MARKS = 100_000;
/** Ids count as dense while at least this share of them is in use. */
const LEAST_DENSITY = 0.25;
const isSmall = ({ options }, rows) => rows <= SMALL_TABLE_SEGMENTS * options['segment-size'];
const isDense = (rows, extent) => extent !== undefined && rows >= Number((0,model_grid/* widthOf */.qz)(extent)) * LEAST_DENSITY;
function wholeTable(rows, extent) {
    return isDense(rows, extent) ? { extent, rows: Math.max(rows, Number((0,model_grid/* widthOf */.qz)(extent)) / 2) } : { rows };
}
/** Equal shares for all connections, so that none is left with a long last span. */
const evenShare = (total, most, connections) => total / (Math.ceil(total / (most * connections)) * connections);
/** Sorted values of the column, `rowsEach` rows apart: worked out for dense ids, and otherwise sampled. */
async function marksOf(surveys, read, cutting, rowsEach) {
    const { field, rows, extent } = cutting;
    if (isDense(rows, extent) && rows <= 2 * Number((0,model_grid/* widthOf */.qz)(extent))) {
        const count = BigInt(Math.ceil(rows / rowsEach));
        return Array.from({ length: Number(count) }, (_, at) => `${extent.from + ((0,model_grid/* widthOf */.qz)(extent) * BigInt(at)) / count}`);
    }
    const marks = (await (0,model_sides/* allFinished */.Qk)(surveys.map((survey) => survey.sample(read, field, 1 / rowsEach)))).flat();
    // Only ids are ever sampled from several shards.
    return surveys.length > 1 ? marks.sort((a, b) => (0,canonical/* compareCells */.Fw)(field.form, a, b)) : marks;
}
async function cutByColumn(plan, surveys, read, cutting) {
    const { rows, extent, spanRows, firstRows = Infinity } = cutting;
    const rowsEach = Math.max(1, Math.min(spanRows, rows / plan.connections) / MARKS_IN_A_SPAN, rows / MOST_MARKS);
    const marks = await marksOf(surveys, read, cutting, rowsEach);
    const usual = evenShare(marks.length * rowsEach, spanRows, plan.connections);
    const starts = [0];
    for (const [index, mark] of marks.entries()) {
        const size = starts.length <= plan.connections ? Math.min(usual, firstRows) : usual;
        if ((index - starts.at(-1)) * rowsEach >= size && mark !== marks[index - 1])
            starts.push(index);
    }
    return starts.map((start, index) => {
        const own = marks.slice(start, starts[index + 1]);
        const bounds = { from: start === 0 ? undefined : marks[start], before: marks[start + own.length] };
        return { ...bounds, extent: extent && evenExtent(bounds, own, extent), rows: own.length * rowsEach };
    });
}
/** Ids that huddle at one end of their range would put most of its rows into one segment. */
function evenExtent({ from, before }, marks, whole) {
    const extent = { from: from ? BigInt(from) : whole.from, to: before ? BigInt(before) - 1n : whole.to };
    const middle = Number(BigInt(marks[marks.length >> 1] ?? 0) - extent.from) / Number((0,model_grid/* widthOf */.qz)(extent));
    return extent.from <= extent.to && Math.abs(middle - 0.5) < 0.4 ? extent : undefined;
}
/** Page numbers apply to every partition at once, so a span takes the same pages of each. */
function cutByPages(files, share) {
    const pagesFrom = (page) => files.reduce((sum, size) => sum + Math.max(0, size - page), 0);
    const spanPages = pagesFrom(0) * share;
    const cuts = [];
    for (let page = 0; pagesFrom(page) > spanPages * 1.5; cuts.push(String(page))) {
        page += Math.ceil(spanPages / files.filter((size) => size > page).length);
    }
    return [undefined, ...cuts].map((from, index) => ({ from, before: cuts[index] }));
}
/** How one side reads a table that the other does not store in the same order. None, for a single query. */
async function ownSpans(plan, table, survey, read) {
    const column = table.columns.find(({ name, sorting }) => sorting && name === table.storedBy);
    if (!(table.pages || column) || isSmall(plan, table.rows ?? 0))
        return [];
    // An index may serve a filter, and would then be read again for each span.
    const rows = read.filters.length > 0 ? await survey.count({ ...read, slice: undefined }) : table.rows;
    if (isSmall(plan, rows))
        return [];
    const spanRows = SEGMENTS_IN_AN_OWN_SPAN * plan.options['segment-size'];
    if (!column) {
        const share = evenShare(rows, spanRows, plan.connections) / rows;
        return cutByPages(table.pages, share).map((bounds) => ({ ...bounds, by: 'page' }));
    }
    const field = ownField(column);
    const extent = column.sorting === 'integer' ? await survey.extent(field) : undefined;
    const ranges = await cutByColumn(plan, [survey], read, { field, rows, extent, spanRows });
    return ranges.map(({ from, before }) => ({ from, before, by: field }));
}
/** By id where the range has enough distinct ids for that, and otherwise by hash. */
function gridFor({ extent, rows }, segmentRows, mostSegments) {
    const wanted = Math.min(Math.ceil(rows / segmentRows), mostSegments);
    if (wanted <= 1)
        return undefined;
    if (!extent || (0,model_grid/* widthOf */.qz)(extent) * 2n < wanted)
        return { buckets: 2 ** Math.round(Math.log2(wanted)) };
    const width = ((0,model_grid/* widthOf */.qz)(extent) - 1n) / BigInt(wanted) + 1n;
    return { from: extent.from, width, count: Number(((0,model_grid/* widthOf */.qz)(extent) - 1n) / width) + 1 };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/narrow.js
// The first stage for one range: narrows its drift down to a few small segments, whose rows the second stage reads.







/** The share of `segment-size` in a fine segment. A whole table gets coarser ones, since each span returns them all. */
const FINE = { range: 1 / 200, table: 1 / 100 };
const MOST_FINE_SEGMENTS = 2 ** 15;
/** Where this share of keys differs, nearly every fine segment does, so fewer of them save memory and lose nothing. */
const DENSE = { share: 1 / 10, segments: 2 ** 10 };
/** Up to this share of `segment-size`, reading all rows is quicker than narrowing them down. */
const FEW = 1 / 5;
const ATTEMPTS = 3;
function narrow_readsOf(plan, { from, before, extent }, grid) {
    const isOneRange = from === undefined && before === undefined;
    return (0,model_sides/* eachSide */.nA)((side) => {
        const read = plan.reads[side];
        return { ...read, extent, grid, span: isOneRange ? undefined : { from, before, by: read.key[0] } };
    });
}
class Narrowing {
    plan;
    sides;
    quick;
    precedent = new Precedent();
    isOneRange;
    /** While ranges hold drift, the next one skips its totals, and so is hashed only once. A hint, and nothing more. */
    expectsDrift;
    expectsDenseDrift = false;
    constructor(plan, sides, ranges) {
        this.plan = plan;
        this.sides = sides;
        this.quick = new QuickDigests(plan, sides, ranges);
        this.isOneRange = ranges.length === 1;
        // A large table in one range has no earlier range to learn from.
        this.expectsDrift = this.isOneRange && !isSmall(plan, ranges[0]?.rows ?? 0);
    }
    /** Returns the range's row counts. `onRows` is told of the source's rows as they are first hashed. */
    async compare(range, onBatch, onRows) {
        const segmentSize = this.plan.options['segment-size'];
        const totalsRead = narrow_readsOf(this.plan, range);
        const totals = this.expectsDrift ? undefined : await this.digests(totalsRead, onRows);
        let { rows } = range;
        if (totals) {
            const counted = Math.max((0,digest/* rowsIn */.Nn)(totals.source), (0,digest/* rowsIn */.Nn)(totals.target));
            const isDone = (0,digest/* differingSegments */.vd)(totals).length === 0 || counted <= segmentSize * FEW;
            if (isDone)
                return this.accountFor(totalsRead, totals, onBatch);
            rows = Math.max(counted, range.extent ? rows : 0);
        }
        const fineRows = Math.ceil(segmentSize * (this.isOneRange && !totals ? FINE.table : FINE.range));
        const mostSegments = this.expectsDenseDrift ? DENSE.segments : MOST_FINE_SEGMENTS;
        const reads = narrow_readsOf(this.plan, range, gridFor({ ...range, rows }, fineRows, mostSegments));
        const fine = await this.digests(reads, totals ? undefined : onRows);
        this.expectsDrift = (0,digest/* differingSegments */.vd)(fine).length > 0;
        if (totals && !this.expectsDrift)
            this.quick.giveUp();
        let differing = 0;
        const counts = await this.accountFor(reads, fine, (batch) => {
            differing += batch.differences.length;
            return onBatch(batch);
        });
        this.expectsDenseDrift = differing > counts.source * DENSE.share;
        return counts;
    }
    async digests(reads, onRows) {
        const quick = await this.quick.take(reads);
        if (quick)
            onRows?.((0,digest/* rowsIn */.Nn)(quick.source));
        return quick ?? this.sums(reads, onRows);
    }
    sums(reads, onRows) {
        return (0,model_sides/* onBothSides */.R2)((side) => this.sides[side].digests(reads[side], side === 'source' ? onRows : undefined));
    }
    /**
     * Reads the rows behind differing digests. They must account for the difference: by a key that differs or, with JSON
     * or a tolerance, by all having arrived. Otherwise the table was written to, or a read was wrong.
     */
    async accountFor(reads, first, onBatch) {
        const mayAgreeAnyway = !this.plan.columns.every(plan_plan/* isExact */.u0);
        /** For the segments that were read again, the rows that they held when last read. */
        const latest = new Map();
        const rowsOf = (segment, digests = first) => (0,model_sides/* eachSide */.nA)((side) => (0,digest/* digestOf */.ol)(digests[side], segment).rows);
        let open = (0,digest/* differingSegments */.vd)(first);
        for (let attempt = 1; open.length > 0; attempt += 1) {
            const expected = new Map(open.map((segment) => [segment, latest.get(segment) ?? rowsOf(segment)]));
            const arrivals = await compareRows(this.plan, this.sides, { reads, expected }, onBatch, this.precedent);
            const unexplained = open.filter((segment) => {
                const { differs, ...arrived } = arrivals.get(segment);
                latest.set(segment, arrived);
                return !differs && !(mayAgreeAnyway && model_sides/* SIDES */.BV.every((side) => arrived[side] === expected.get(segment)?.[side]));
            });
            if (unexplained.length === 0)
                break;
            if (unexplained.length > open.length / 2)
                this.quick.giveUp();
            if (attempt === ATTEMPTS) {
                throw new Error('checksums keep differing with no differing row behind them. Rows are changing while they are read, or a view or filter gives other rows each time.');
            }
            const again = await this.sums((0,model_sides/* eachSide */.nA)((side) => ({ ...reads[side], segments: unexplained })));
            for (const segment of unexplained)
                latest.set(segment, rowsOf(segment, again));
            const differing = new Set((0,digest/* differingSegments */.vd)(again));
            open = unexplained.filter((segment) => differing.has(segment));
        }
        return (0,model_sides/* eachSide */.nA)((side) => [...latest].reduce((sum, [segment, rows]) => sum + rows[side] - rowsOf(segment)[side], (0,digest/* rowsIn */.Nn)(first[side])));
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/side.js
// One side of a table, as one reader. Digests add, so nothing else needs to know of its shards, or of its own spans.






const isOneDatabase = ({ server: a }, { server: b }) => a !== undefined && a.id === b?.id && a.database === b.database;
class Side {
    plan;
    name;
    signal;
    shards = [];
    measured;
    /** It shares the snapshot of `other` where they read one database, so that no write falls between them. */
    constructor(plan, name, signal, other) {
        this.plan = plan;
        this.name = name;
        this.signal = signal;
        for (const store of new Set(plan.tables[name].map(({ store }) => store))) {
            const tables = plan.tables[name].filter((one) => one.store === store).map(({ table }) => table);
            const beside = other?.shards.find(({ table }) => isOneDatabase(table, tables[0]))?.view;
            const view = store.view(tables, { mostConnections: plan.connections, beside });
            this.shards.push(...view.readers.map((reader, index) => ({ table: tables[index], reader, view })));
        }
    }
    /** `onRows` is told of each span as it is done. */
    digests(read, onRows) {
        return this.retrying(async () => {
            let total = new Map();
            await this.eachSpan(read, async (reader, spanRead) => {
                const digests = await reader.digests(spanRead);
                onRows?.((0,digest/* rowsIn */.Nn)(digests));
                if (total.size === 0)
                    total = digests;
                else
                    (0,digest/* addDigests */.Pn)(total, digests);
            });
            return total;
        });
    }
    /** They do not add, so this is for a side of one table and a read of one span. */
    quickDigests(read) {
        const [{ reader }] = this.shards;
        return this.retrying(() => reader.quickDigests(read));
    }
    /** `begin` is called before each attempt, and must forget what the one before has delivered. */
    rows(read, outputs, begin) {
        return this.retrying(() => {
            const onRow = begin();
            return this.eachSpan(read, (reader, spanRead) => reader.rows(spanRead, outputs, onRow));
        });
    }
    /** For the shards that are databases. */
    survey(work) {
        return this.retrying(() => work(this.shards.flatMap(({ reader }) => reader.survey ?? [])));
    }
    /** Counts the rows of `read`, or of the whole table. A file can only estimate them. */
    count(read) {
        return this.total(async ({ reader, table }) => reader.survey?.count(read) ?? table.rows);
    }
    estimate() {
        return this.total(async ({ reader, table }) => table.rows ?? reader.survey?.count());
    }
    /** Of the leading key column, where that is an integer. */
    async extent() {
        const [leading] = this.plan.key;
        if (!leading || !(0,plan_plan/* isInteger */.Fq)(leading))
            return undefined;
        this.measured ??= this.survey((all) => (0,model_sides/* allFinished */.Qk)(all.map((one) => one.extent(leading[this.name])))).then(model_grid/* spanning */.Ds);
        return this.measured;
    }
    /** For people to run. */
    query(read) {
        return [...new Set(this.shards.flatMap(({ reader }) => reader.query?.(read) ?? []))].join('\n');
    }
    async close() {
        await (0,model_sides/* allFinished */.Qk)([...new Set(this.shards.map(({ view }) => view))].map((view) => view.close()));
    }
    retrying(work) {
        return (0,errors/* retrying */.R$)(this.signal, work).catch((error) => Promise.reject((0,errors/* inContext */.Vc)(this.name, this.withoutValues(error))));
    }
    /** A server quotes the value on which an expression fails. */
    withoutValues(error) {
        const { reads, options } = this.plan;
        const computed = reads[this.name].fields
            .filter(({ column }) => column.expression)
            .map(({ column }) => `"${column.name}"`);
        const quotesNoValue = !error.cause || error instanceof errors/* OutageError */.AP || error instanceof errors/* ValueFreeError */.sy;
        if (computed.length === 0 || options['show-values'] || quotesNoValue)
            return error;
        const { code = 'unknown' } = error.cause;
        return new Error(`a query with ${this.name}-expr for ${computed.join(', ')} failed (error code ${code}). The server's message may quote a value, so only show-values shows it.`);
    }
    async total(rowsOf) {
        const counts = await this.retrying(() => (0,model_sides/* allFinished */.Qk)(this.shards.map(rowsOf)));
        return counts.reduce((sum, count = 0) => sum + count, 0);
    }
    /** A read of the whole table is cut in each shard's own order, unless an index finds its rows. */
    async eachSpan(read, work) {
        const { plan } = this;
        const readShard = async (shard) => {
            const { table, reader, view } = shard;
            if (read.span || plan.isUncut || !reader.survey || reader.survey.isLookup(read))
                return work(reader, read);
            shard.spans ??= await ownSpans(plan, table, reader.survey, plan.reads[this.name]);
            const snapshots = new Set();
            await (0,model_sides/* eachInTurn */.uK)(shard.spans.length > 1 ? shard.spans : [undefined], plan.connections, async (span) => {
                await work(reader, { ...read, span });
                // In another snapshot a row may be on another page, and so be read twice or not at all.
                if (snapshots.add(view.snapshot?.generation()).size > 1)
                    throw new errors/* PassingError */.aB('its snapshot was lost.');
            });
        };
        await (0,model_sides/* allFinished */.Qk)(this.shards.map(readShard));
    }
}
const extentOf = async (sides) => (0,model_grid/* spanning */.Ds)(Object.values(await (0,model_sides/* onBothSides */.R2)((side) => sides[side].extent())));
/** The sides hold their snapshots and locks for as long as the work takes, and no longer. */
async function withSides(plan, signal, work) {
    signal.throwIfAborted();
    const source = new Side(plan, 'source', signal);
    const sides = { source, target: new Side(plan, 'target', signal, source) };
    try {
        return await work(sides);
    }
    finally {
        await (0,model_sides/* onBothSides */.R2)((side) => sides[side].close());
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/walk.js
// The one walk through a table: cut it into ranges, take each as deep as the plan says, and keep a journal of them.








const SEGMENTS_IN_A_RANGE = 25;
/** The first ranges are short, so that scattered drift shows before much has been read without a fine grid. */
const SHARE_OF_A_FIRST_RANGE = 1 / SEGMENTS_IN_A_RANGE;
const MOST_REPORTED_SEGMENTS = 2 ** 16;
/** A range that has found more differences than this is not journalled, and is read again by a resumed run. */
const MOST_TO_KEEP = 2000;
/** The spans did not add up to a count of the whole, so the table must be read again, uncut. */
class LostRows extends Error {
}
async function walkTable(plan, sides, { journal, onRows, onBatch }) {
    const estimates = await (0,model_sides/* onBothSides */.R2)((side) => sides[side].estimate());
    const cut = journal?.cut ?? { ranges: await rangesOf(plan, sides, estimates), grid: await reportedGrid(plan, sides) };
    if (journal)
        journal.cut = cut;
    const narrowing = new Narrowing(plan, sides, cut.ranges);
    async function takeDigests(range) {
        const reads = narrow_readsOf(plan, range, cut.grid);
        const digests = await (0,model_sides/* onBothSides */.R2)((side) => sides[side].digests(reads[side], side === 'source' ? onRows : undefined));
        return {
            rows: (0,model_sides/* eachSide */.nA)((side) => (0,digest/* rowsIn */.Nn)(digests[side])),
            differences: [],
            digests: (0,model_sides/* eachSide */.nA)((side) => [...digests[side]]),
        };
    }
    async function take(range, index) {
        // Differences that await a recheck are not final.
        let room = journal && !plan.options.recheck ? MOST_TO_KEEP : 0;
        const differences = [];
        const keep = (batch) => {
            room -= batch.differences.length;
            if (room >= 0)
                differences.push(...(0,rows_difference/* detached */.h)(batch.differences));
            return onBatch(batch);
        };
        const finished = plan.depth === 'digests'
            ? await takeDigests(range)
            : { rows: await narrowing.compare(range, keep, onRows), differences };
        if (room >= 0)
            journal?.finished.set(index, finished);
        return finished;
    }
    const walked = { rows: { source: 0, target: 0 }, grid: cut.grid, digests: (0,model_sides/* eachSide */.nA)(() => new Map()) };
    await (0,model_sides/* eachInTurn */.uK)(cut.ranges, plan.connections, async (range, index) => {
        const earlier = journal?.finished.get(index);
        if (earlier) {
            await onBatch({ differences: earlier.differences });
            onRows(earlier.rows.source);
        }
        const { rows, digests } = earlier ?? (await take(range, index));
        for (const side of model_sides/* SIDES */.BV) {
            walked.rows[side] += rows[side];
            (0,digest/* addDigests */.Pn)(walked.digests[side], digests?.[side] ?? []);
        }
    });
    // A row that lies between two ranges of text may be lost on both sides alike, so no digest would show it.
    await (0,model_sides/* onBothSides */.R2)(async (side) => {
        const wasCut = !plan.isUncut && (cut.ranges.length > 1 || !isSmall(plan, estimates[side]));
        if (wasCut && mayLoseRows(plan, side) && (await sides[side].count(plan.reads[side])) !== walked.rows[side]) {
            throw new LostRows();
        }
    });
    return walked;
}
function mayLoseRows({ tables, key: [leading] }, side) {
    return tables[side].some(({ table: { columns, storedBy } }) => columns.some(({ name, mayLoseRows }) => mayLoseRows && (name === storedBy || name === leading?.[side].column.name)));
}
/** Whether every shard has an index on the leading key column, and all of them sort it alike. */
function sortsAlike({ tables, key: [leading] }) {
    if (!leading || !(0,plan_plan/* isExact */.u0)(leading) || model_sides/* SIDES */.BV.some((side) => leading[side].form.dropsPadding))
        return false;
    const sortings = model_sides/* SIDES */.BV.flatMap((side) => tables[side].map(({ table }) => table.columns.find(({ name }) => name === leading[side].column.name)?.sorting));
    const [first] = sortings;
    const canBeSampled = first === 'integer' || model_sides/* SIDES */.BV.every((side) => tables[side].length <= 1);
    return first !== undefined && canBeSampled && sortings.every((sorting) => sorting === first);
}
/** Several ranges where both sides store their rows in key order. Otherwise one, which each side cuts for itself. */
async function rangesOf(plan, sides, estimates) {
    const larger = estimates.source >= estimates.target ? 'source' : 'target';
    const rows = estimates[larger];
    if (isSmall(plan, rows))
        return [{ rows }];
    const leading = plan.key[0];
    const extent = await extentOf(sides);
    if (plan.isUncut || !sortsAlike(plan))
        return [wholeTable(rows, extent)];
    // Page numbers mean nothing to a later run, so a checkpoint needs ranges of keys, whatever they cost.
    const isStoredByKey = (side) => sides[side].survey((surveys) => Promise.all(surveys.map((survey) => survey.isStoredBy(leading[side]))));
    if (!plan.options.checkpoint &&
        Object.values(await (0,model_sides/* onBothSides */.R2)(isStoredByKey))
            .flat()
            .includes(false)) {
        return [wholeTable(rows, extent)];
    }
    const { slice } = plan.reads[larger];
    const most = Math.min(SEGMENTS_IN_A_RANGE * plan.options['segment-size'], quickRows(plan) ?? Infinity);
    const share = slice?.by === 'blocks' ? slice.count : 1;
    const cutting = {
        field: leading[larger],
        rows,
        extent,
        spanRows: most * share,
        firstRows: most * share * SHARE_OF_A_FIRST_RANGE,
    };
    return sides[larger].survey((surveys) => cutByColumn(plan, surveys, plan.reads[larger], cutting));
}
/** From exact figures, so that the same rows always give the same segments. */
async function reportedGrid(plan, sides) {
    if (plan.depth === 'rows' || plan.stored)
        return plan.stored?.grid;
    const counts = await (0,model_sides/* onBothSides */.R2)((side) => sides[side].count());
    const extent = await extentOf(sides);
    const whole = wholeTable(Math.max(counts.source, counts.target), extent);
    // A person can look up a segment of sparse ids too. A fingerprint keeps to buckets, which stay even as ids are added.
    const isSaved = plan.tables.target.length === 0;
    return gridFor(isSaved ? whole : { ...whole, extent }, plan.options['segment-size'], MOST_REPORTED_SEGMENTS);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/select/selection.js







const idOfPair = ({ name, targetName }) => JSON.stringify([name, targetName]);
/** A repair cannot write to a view, and the views of shards do not add up. A file's one table is seldom a view's. */
function takesViews({ table: patterns = [], 'repair-sql': repair }, listed) {
    if (repair || model_sides/* SIDES */.BV.some((side) => new Set(listed[side].map(({ store }) => store)).size > 1))
        return false;
    const all = [...listed.source, ...listed.target];
    if (!all.some(({ store }) => store.nameless))
        return true;
    const database = new Listing(all.filter(({ store }) => !store.nameless), false);
    return patterns.every((pattern) => database.select(pattern).size === 0);
}
function selectTables(config, listed) {
    const { table: patterns = [], 'exclude-table': exclusions = [] } = config.options;
    const withViews = takesViews(config.options, listed);
    const { source: sources, target: targets } = (0,model_sides/* eachSide */.nA)((side) => new Listing(listed[side], withViews));
    const sides = { source: sources.namedAfter(targets, patterns), target: targets.namedAfter(sources, patterns) };
    refuseUnmatched(config, sides);
    // Excluded tables are paired too, so that their counterparts are not taken for tables of the target alone.
    const paired = distinct(withTargets(fromSource(config, sides.source), sides));
    const excluded = sides.source.meant(exclusions);
    const wanted = withoutTargetsAsSources(paired).filter(({ tables }) => !tables.source.some((one) => excluded.has(one)));
    const pairs = [...joinShards(wanted, patterns), ...fromTarget(config, sides, paired)];
    if (pairs.length === 0)
        throw new Error('exclude-table leaves no table to compare.');
    if (pairs.length > 1 && (sides.source.isFile || sides.target.isFile)) {
        throw new Error(`A file holds one table, but ${pairs.length} are selected. Name one in table.`);
    }
    return pairs.sort((a, b) => (a.name < b.name ? -1 : 1));
}
const placesOf = (tables) => new Set(tables.map(placeOf));
function refuseUnmatched({ options, tables: perTable }, { source, target }) {
    const template = options['target-table'];
    const isInTarget = (pattern) => target.select((0,select_names/* renamed */.fN)(pattern, template, source.defaultSchema)).size > 0;
    const selectsAny = (pattern) => {
        if (target.isFile)
            return source.select(pattern).size > 0;
        if (source.isFile)
            return isInTarget(pattern);
        return source.select(pattern).size > 0 || (!(0,select_names/* isOneName */.C8)(template) && isInTarget(pattern));
    };
    const meansAny = (pattern) => source.meant([pattern]).size + target.meant([pattern]).size > 0;
    const unmatched = options.table?.find((pattern) => !selectsAny(pattern)) ??
        perTable.map(([pattern]) => pattern).find((pattern) => !meansAny(pattern) && pattern !== '*');
    if (unmatched === undefined)
        return;
    throw new Error(`No table matches "${unmatched}".${hintFor(unmatched, [...source.tables, ...target.tables])}`);
}
function hintFor(pattern, listed) {
    const { names } = new Listing(listed.filter(({ store }) => !store.nameless));
    if (names.size === 0) {
        return " Neither side shows any: check the database in each URL, the schema and the account's grants.";
    }
    return (0,select_names/* isGlob */.fg)(pattern)
        ? ' Globs leave out partitions, and views for a repair or from shards.'
        : (0,errors/* didYouMean */.au)(pattern, [...names.keys()]);
}
/** Each selected table of the source with its own options, and no target yet. */
function fromSource({ options, tables: perTable }, source) {
    const globs = perTable
        .filter(([pattern]) => (0,select_names/* isGlob */.fg)(pattern))
        .map(([pattern, own]) => ({ pattern, own, meant: source.meant([pattern]) }));
    const named = (0,groups/* groupBy */.$)(perTable.flatMap(([pattern, own]) => (0,select_names/* isGlob */.fg)(pattern) ? [] : [...source.meant([pattern])].map((table) => ({ table, own }))), ({ table }) => table);
    return (options.table ?? []).flatMap((selecting) => [...source.select(selecting)].flatMap(([name, tables]) => {
        const first = tables[0];
        const covering = globs.filter(({ pattern, meant }) => meant.has(first) || (0,select_names/* globCovers */.fQ)(pattern, [name]));
        // A table's own name beats a glob.
        const own = optionsFor(options, [...covering, ...(named.get(first) ?? [])].map((layer) => layer.own));
        const gathersShards = (0,select_names/* isOneName */.C8)(own['target-table']) && (0,select_names/* isGlob */.fg)(selecting) && !named.has(first);
        if (first.table.isView && gathersShards)
            return [];
        const targetName = (0,select_names/* renamed */.fN)(name, own['target-table'], first.table.schema, first.table.name);
        return [{ name, targetName, options: own, tables: { source: tables, target: [] } }];
    }));
}
function withTargets(pairs, { source, target }) {
    const { names } = target;
    // With all the source's names at hand, "Orders" cannot take the counterpart of an unselected "orders".
    const sought = [...pairs.map(({ targetName }) => targetName), ...source.names.keys()];
    const counterparts = (0,select_names/* pairNames */.jS)(sought, [...names.keys()]);
    const targetsOf = ({ targetName, options }) => {
        if (target.isFile)
            return target.tables;
        if ((0,select_names/* isOneName */.C8)(options['target-table']))
            return [...target.select(targetName, false).values()].flat();
        return names.get(counterparts.get(targetName) ?? '') ?? [];
    };
    return pairs.map((pair) => ({ ...pair, tables: { ...pair.tables, target: targetsOf(pair) } }));
}
/** Two patterns may lead to the same pair. With schemas that differ, they may also give one source two targets. */
function distinct(pairs) {
    const seen = new Set();
    return pairs.filter(({ tables }) => {
        const id = [...tables.source, ...tables.target].map(placeOf).join();
        return !seen.has(id) && seen.add(id);
    });
}
/** Within one database, `*` also finds the targets themselves. */
function withoutTargetsAsSources(pairs) {
    const targets = placesOf(pairs.flatMap(({ tables }) => tables.target));
    return pairs.filter(({ tables }) => tables.target.length > 0 || tables.source.some((one) => !targets.has(placeOf(one))));
}
/** Source tables that go to one target name are its shards. */
function joinShards(pairs, patterns) {
    return [...(0,groups/* groupBy */.$)(pairs, ({ targetName }) => targetName)].map(([targetName, shards]) => {
        const first = shards[0];
        if (shards.length === 1)
            return first;
        if (shards.some(({ options }) => !(0,external_node_util_.isDeepStrictEqual)(options, first.options))) {
            throw new Error(`The shards of ${targetName} must all have the same options.`);
        }
        const names = shards.map(({ name }) => name);
        return {
            ...first,
            name: patterns.find((pattern) => (0,select_names/* globCovers */.fQ)(pattern, names)) ?? names.join(', '),
            tables: { ...first.tables, source: shards.flatMap(({ tables }) => tables.source) },
        };
    });
}
/** What the patterns select in the target besides the counterparts of the source's tables. */
function fromTarget({ options, tables: perTable }, { source, target }, paired) {
    const { table: patterns = [], 'exclude-table': exclusions = [], 'target-table': template } = options;
    if (target.isFile)
        return [];
    // A glob's own template says what else in the target belongs to it.
    const ownOptions = new Map(perTable);
    const templatesOf = (pattern) => [template, ownOptions.get(pattern)?.['target-table'] ?? template].filter((one) => !(0,select_names/* isOneName */.C8)(one));
    const open = patterns.filter((pattern) => (0,select_names/* isGlob */.fg)(pattern) || source.select(pattern).size === 0);
    const searches = [
        ...new Set(open.flatMap((pattern) => templatesOf(pattern).map((one) => (0,select_names/* renamed */.fN)(pattern, one, source.defaultSchema)))),
    ];
    const templates = [...new Set([undefined, ...open.flatMap(templatesOf)])];
    const excluded = target.meant(exclusions.flatMap((pattern) => templates.map((one) => (0,select_names/* renamed */.fN)(pattern, one, source.defaultSchema))));
    const taken = placesOf([...paired.flatMap(({ tables }) => [...tables.source, ...tables.target]), ...excluded]);
    // What a glob passes over in the source may still be the counterpart of a table of the target.
    const passedOver = new Listing(template ? [] : source.tables.filter(({ table }) => table.derived || table.isView))
        .names;
    const pairs = [];
    for (const [name, tables] of searches.flatMap((pattern) => [...target.select(pattern)])) {
        const place = placeOf(tables[0]);
        if (taken.has(place))
            continue;
        taken.add(place);
        pairs.push({ name, targetName: name, options, tables: { source: passedOver.get(name) ?? [], target: tables } });
    }
    return pairs;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/findings/explain.js
// What a report shows of the listed rows, beyond their keys. It never alters a verdict.





const MOST_KEYS = 1000;
const MOST_VALUE_CHARACTERS = 2000;
const ALL_VALUES_CHARACTERS = 4_000_000;
/** Rows that rule out most columns as a key before the whole table is asked. */
const FIRST_ROWS = 10_000;
const explain_MOST_CANDIDATES = 2;
/** As many of the differences as one query can look up, and the read that does so. */
function lookUp(plan, side, all) {
    const [{ items, keys } = { items: [], keys: [] }] = (0,row_keys/* inLookups */.tu)(plan, all.slice(0, MOST_KEYS), ({ key }) => key);
    return { items, read: { ...plan.reads[side], slice: undefined, keys } };
}
function readyQueries(plan, sides, listed) {
    const placing = plan.key.length > 0 ? plan.key : plan.columns;
    if (!placing.every(plan_plan/* isExact */.u0))
        return undefined;
    const queries = model_sides/* SIDES */.BV.flatMap((side) => {
        const own = [...listed[side === 'source' ? 'missing' : 'extra'], ...listed.changed];
        const { items, read } = lookUp(plan, side, own.filter(({ isAllowed }) => !isAllowed));
        const query = items.length > 0 && sides[side].query({ ...read, ...(plan.key.length === 0 && { key: [] }) });
        return query ? [[side, query]] : [];
    });
    return queries.length > 0 ? Object.fromEntries(queries) : undefined;
}
async function fetchValues(plan, sides, differences) {
    const keys = (0,row_keys/* rowKeys */.d5)(plan);
    const single = differences.filter(({ copies }) => copies.source === 1 && copies.target === 1);
    const { items } = lookUp(plan, 'source', single);
    const places = [...new Set(items.flatMap(({ cells }) => cells.map(({ column }) => column)))];
    const columns = places.map((place) => plan.columns[place]);
    const limit = Math.max(32, Math.min(MOST_VALUE_CHARACTERS, Math.floor(ALL_VALUES_CHARACTERS / (places.length * items.length))));
    const found = await (0,model_sides/* onBothSides */.R2)(async (side) => {
        const rows = new Map();
        const outputs = [
            ...keys.outputs(side),
            ...columns.map((column) => ({ of: 'spelling', field: column[side], limit })),
        ];
        const wanted = new Set(items.map(({ key }) => keys.idOfKey(key)));
        const keep = (cells) => {
            if (wanted.has(keys.idOf(cells)))
                rows.set(keys.idOf(cells), cells.slice(plan.key.length));
        };
        if (items.length > 0)
            await sides[side].rows(lookUp(plan, side, items).read, outputs, () => keep);
        return rows;
    });
    return ({ key }, column) => {
        const at = places.indexOf(column);
        const cells = (0,model_sides/* eachSide */.nA)((side) => found[side].get(keys.idOfKey(key))?.[at]);
        if (cells.source === undefined || cells.target === undefined)
            return undefined;
        const values = (0,model_sides/* eachSide */.nA)((side) => spell(columns[at], side, cells[side] ?? null, limit));
        return { values, ...(model_sides/* SIDES */.BV.some((side) => (cells[side]?.length ?? 0) >= limit) && { cut: true }) };
    };
}
function spell(column, side, cell, limit) {
    if (cell === null)
        return null;
    const { form } = column[side];
    // The cut may have split a character, which would make all of the text look like bytes.
    if (cell.length >= limit && form.kind !== 'bytes')
        return Buffer.from(cell, 'latin1')
            .toString()
            .replace(/\uFFFD$/, '');
    return (0,canonical/* display */.Vy)((0,model_values/* isContainer */.u_)(form) ? { kind: 'text' } : form, cell);
}
/** For a table with no key: single columns that could be one, or else its first few, as GROUP BY leaves them. */
async function keyCandidates(plan, sides) {
    // Counts of distinct values do not add up over shards, and a file gives none.
    if (model_sides/* SIDES */.BV.some((side) => plan.tables[side].length > 1 || plan.shapes[side].engine === 'file'))
        return undefined;
    const isMeasure = ({ source: { column } }) => ['float', 'decimal'].includes(column.type.kind);
    const columns = plan.columns.filter((column) => (0,plan_plan/* isExact */.u0)(column) && !isMeasure(column) && !(0,model_values/* isContainer */.u_)(column.source.form));
    const leading = [2, 3, 4].filter((count) => count <= columns.length).map((count) => columns.slice(0, count));
    async function unique(sets, most) {
        if (sets.length === 0)
            return [];
        const answers = await (0,model_sides/* onBothSides */.R2)((side) => {
            const [read, fields] = [{ ...plan.reads[side], slice: undefined }, sets.map((set) => set.map((one) => one[side]))];
            return sides[side].survey(async ([survey]) => survey?.areUnique(read, fields, most));
        });
        return sets.filter((_, index) => answers.source?.[index] && answers.target?.[index]);
    }
    const likely = await unique([...columns.map((column) => [column]), ...leading], FIRST_ROWS);
    // Each set costs the server a sort of the whole table, so few are tried.
    const single = await unique(likely.filter((set) => set.length === 1).slice(0, explain_MOST_CANDIDATES));
    const found = single.length > 0 ? single : (await unique(likely.filter((set) => set.length > 1))).slice(0, 1);
    return found.map((set) => set.map(({ name }) => name));
}

// EXTERNAL MODULE: ./dist/.transpiled/src/compare/findings/findings.js
var findings_findings = __nccwpck_require__(1823);
;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/rows/recheck.js
// Holds differences back while a replica catches up, and lets a key go only once the sides are shown to agree on it.






/** More than this is not lag. */
const recheck_MOST_KEYS = 100_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
const NO_ROWS = { source: 0, target: 0 };
class Recheck {
    plan;
    /** Keys that differed at first, and no longer do. */
    agreed = 0;
    /** Keys past the limit, which were reported at once. */
    skipped = 0;
    held = new Map();
    room = recheck_MOST_KEYS;
    constructor(plan) {
        this.plan = plan;
    }
    /** Returns what is allowed anyway, and what there is no room for. */
    hold({ differences: all, request }) {
        const differences = all.filter(({ isAllowed }) => !isAllowed);
        const keys = (0,row_keys/* rowKeys */.d5)(this.plan);
        const kept = (0,rows_difference/* detached */.h)(differences.slice(0, this.room));
        const held = this.held.get(request) ?? [];
        for (const difference of kept)
            held.push({ id: keys.idOfKey(difference.key), difference, seen: difference.copies });
        if (held.length > 0)
            this.held.set(request, held);
        this.room -= kept.length;
        this.skipped += differences.length - kept.length;
        return { differences: [...all.filter(({ isAllowed }) => isAllowed), ...differences.slice(kept.length)] };
    }
    /** Returns the keys that still differ when the time is up. Each round sees the tables as they are then. */
    async run(signal, withSides) {
        const deadline = Date.now() + (this.plan.options.recheck ?? 0);
        for (let pause = FIRST_PAUSE_MS; this.held.size > 0; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
            const left = deadline - Date.now();
            await (0,promises_namespaceObject.setTimeout)(Math.max(0, Math.min(pause, left)), undefined, { signal });
            await withSides((sides) => this.round(sides));
            if (left <= pause)
                break;
        }
        return { differences: [...this.held.values()].flat().map(({ difference }) => difference) };
    }
    async round(sides) {
        const agreeing = new Set();
        // These agree only because rows have gone. A row may have left the filter or, with no key, have a new hash.
        const shrunk = new Map();
        for (const [{ reads, expected }, keys] of this.held) {
            const segments = new Set(keys.map(({ difference }) => difference.segment));
            const request = { reads, expected: new Map([...expected].filter(([segment]) => segments.has(segment))) };
            const readings = await this.read(sides, request, keys);
            for (const held of keys) {
                const { copies = NO_ROWS, difference } = readings.get(held.id) ?? {};
                const fewer = model_sides/* SIDES */.BV.filter((side) => copies[side] < held.seen[side]);
                held.seen = (0,model_sides/* eachSide */.nA)((side) => Math.max(held.seen[side], copies[side]));
                if (difference)
                    held.difference = difference;
                else if (fewer.length > 0)
                    shrunk.set(held, fewer);
                else
                    agreeing.add(held);
            }
        }
        for (const held of await this.agreeingWithoutFilters(sides, shrunk))
            agreeing.add(held);
        this.agreed += agreeing.size;
        for (const [request, keys] of this.held) {
            const rest = keys.filter((held) => !agreeing.has(held));
            if (rest.length > 0)
                this.held.set(request, rest);
            else
                this.held.delete(request);
        }
    }
    async agreeingWithoutFilters(sides, shrunk) {
        const { plan } = this;
        const reads = (0,model_sides/* eachSide */.nA)((side) => ({ ...plan.reads[side], filters: [], slice: undefined }));
        if (plan.key.length === 0 && shrunk.size > 0) {
            // Nothing says which row an updated one has become, so no row may differ.
            let differences = 0;
            const onBatch = (batch) => {
                differences += batch.differences.filter(({ isAllowed }) => !isAllowed).length;
            };
            await walkTable({ ...plan, reads }, sides, { onBatch, onRows: () => undefined });
            return differences === 0 ? [...shrunk.keys()] : [];
        }
        // Under filters that differ, one side keeps rows that the other should not have. It is enough that these are gone.
        const isLopsided = plan.options['source-where'] !== plan.options['target-where'];
        const agreeing = [];
        for (const { items, keys } of (0,row_keys/* inLookups */.tu)(plan, [...shrunk.keys()], ({ difference }) => difference.key)) {
            const expected = new Map([[0, (0,model_sides/* eachSide */.nA)(() => items.length)]]);
            const readings = await this.read(sides, { reads: (0,model_sides/* eachSide */.nA)((side) => ({ ...reads[side], keys })), expected }, items);
            for (const held of items) {
                const { copies = NO_ROWS, difference } = readings.get(held.id) ?? {};
                if (!difference || (isLopsided && shrunk.get(held)?.every((side) => copies[side] === 0)))
                    agreeing.push(held);
            }
        }
        return agreeing;
    }
    /** Other keys that have begun to differ are new writes, which the first reading found equal. */
    async read(sides, request, keys) {
        const { idOfKey } = (0,row_keys/* rowKeys */.d5)(this.plan);
        const wanted = new Set(keys.map(({ id }) => id));
        const readings = new Map();
        await compareRows(this.plan, sides, request, ({ copies = new Map(), differences }) => {
            for (const [id, { source, target }] of copies)
                if (wanted.has(id))
                    readings.set(id, { copies: { source, target } });
            for (const difference of differences) {
                const reading = readings.get(idOfKey(difference.key));
                if (reading)
                    reading.difference = (0,rows_difference/* detached */.h)(difference);
            }
        });
        return readings;
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/scan/checksums.js
// What can be said of a table when the walk has stopped at its digests.



function differingChecksums(plan, { grid, digests }) {
    const differing = (0,digest/* differingSegments */.vd)(digests).map((segment) => {
        const { from, before } = grid && 'width' in grid ? (0,model_grid/* segmentBounds */.L4)(grid, segment) : {};
        return {
            from: from ?? null,
            to: before ? String(BigInt(before) - 1n) : null,
            ...(grid && 'buckets' in grid && { bucket: { index: segment, of: grid.buckets } }),
            sourceRows: (0,digest/* digestOf */.ol)(digests.source, segment).rows,
            targetRows: (0,digest/* digestOf */.ol)(digests.target, segment).rows,
        };
    });
    if (differing.length > 0 && differing.every((one) => one.sourceRows === one.targetRows))
        refuseUnlikeJson(plan);
    return {
        total: (0,model_grid/* segmentCount */.BM)(grid),
        differing: differing.length,
        listed: differing.slice(0, plan.options['max-listed']),
    };
}
/** Digests hash JSON as it is printed, which says something only where both sides print it alike. */
function refuseUnlikeJson({ shapes, columns }) {
    const [source, target] = model_sides/* SIDES */.BV.map((side) => shapes[side].fingerprint?.engine ?? shapes[side].engine);
    const json = columns.find((column) => column.isJson && !(source === target && column.source.raw));
    if (json) {
        throw new Error(`checksums differ, but cannot tell whether the JSON in "${json.name}" is only spelled differently. Compare rows, or exclude it.`);
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/table.js
// One table, from its plan to its result.










function withSidesInTurn(plan, context, work) {
    return context.inTurn(plan, () => withSides(plan, context.signal, work));
}
async function compareTable(plan, context, consumers = []) {
    const slice = (0,slices/* sliceOf */.M)(plan);
    const isResumed = Boolean(context.journal?.finished.size);
    const { terms, ofSlice, ...details } = plan.columns.length === 0
        ? { qualifiers: [], terms: plan.options.check === 'schema' ? 0n : undefined }
        : await (plan.depth === 'rows' ? byRows : byChecksums)(plan, context, consumers);
    const table = (0,result/* uncounted */.cP)(plan.name, 'match', {
        key: plan.key.map(({ name }) => name),
        keyOrigin: plan.columns.length > 0 ? plan.keyOrigin : undefined,
        schema: plan.schema,
        schemaObjects: plan.schemaObjects,
        ...details,
        ...(slice && { slice: { ...slice, ...ofSlice } }),
        qualifiers: [...plan.qualifiers, ...(isResumed ? ['resumed from a checkpoint'] : []), ...details.qualifiers],
    });
    return (0,verdict/* withVerdict */.m3)(table, terms);
}
/** For a plan whose depth is `digests`. */
function takeDigests(plan, context) {
    return withSidesInTurn(plan, context, (sides) => walkTable(plan, sides, { ...context, onBatch: () => undefined }));
}
async function byChecksums(plan, context) {
    const walked = await takeDigests(plan, context);
    const segments = differingChecksums(plan, walked);
    const comparesJsonText = segments.differing > 0 && plan.columns.some(({ isJson }) => isJson);
    const qualifiers = ['checksums only', ...(comparesJsonText ? ['JSON compared as text'] : [])];
    return { sourceRows: walked.rows.source, targetRows: walked.rows.target, segments, qualifiers };
}
async function byRows(bare, context, consumers) {
    const plan = { ...bare, carried: consumers.find(({ carried }) => carried)?.carried };
    const findings = new findings_findings/* Findings */.Fv(plan);
    const recheck = plan.options.recheck ? new Recheck(plan) : undefined;
    const details = { qualifiers: plan.options['allow-missing-rows'] ? ['missing rows allowed'] : [] };
    const ofSlice = {};
    let valuesOf;
    let extent;
    function report(batch) {
        findings.add(batch.differences, extent);
        const differences = consumers.length > 0 ? batch.differences.filter(({ isAllowed }) => !isAllowed) : [];
        if (differences.length > 0)
            for (const consumer of consumers)
                consumer.onBatch({ ...batch, differences });
    }
    async function finish(sides) {
        if (findings.drift === 0)
            return;
        for (const consumer of consumers)
            await consumer.finish?.(sides);
        details.queries = readyQueries(plan, sides, findings.listed);
        try {
            valuesOf = await fetchValues(plan, sides, findings.shown);
            if (plan.key.length === 0)
                details.keyCandidates = await keyCandidates(plan, sides);
        }
        catch (error) {
            context.signal.throwIfAborted();
            details.qualifiers.push(`drift not explained (${(0,errors/* messageOf */.bD)(error)})`);
        }
    }
    const { rows } = await withSidesInTurn(plan, context, async (sides) => {
        async function onBatch(batch) {
            if (batch.differences.length === 0)
                return;
            extent ??= await extentOf(sides);
            report(recheck?.hold(batch) ?? batch);
        }
        const walked = await walkTable(plan, sides, { ...context, onBatch });
        if (plan.options['allow-missing-rows'] && plan.options.slice && walked.rows.target === 0) {
            ofSlice.hasTargetRowsElsewhere = (await sides.target.count({ ...plan.reads.target, slice: undefined })) > 0;
        }
        if (!recheck)
            await finish(sides);
        return walked;
    });
    if (recheck) {
        report(await recheck.run(context.signal, (work) => withSidesInTurn(plan, context, work)));
        await withSidesInTurn(plan, context, finish);
        ofSlice.rechecked = { agreed: recheck.agreed, skipped: recheck.skipped };
        details.qualifiers.push(...(0,verdict/* recheckQualifiers */.d2)(ofSlice.rechecked));
    }
    // Keys that agree have as many rows on each side, so this also holds after a recheck.
    return {
        sourceRows: rows.source,
        targetRows: rows.source + findings.surplus,
        ...findings.summary(valuesOf),
        ...details,
        terms: findings.terms,
        ofSlice: plan.options.slice && { ...ofSlice, ...findings.ofSlice() },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/discovery.js
// What the catalogs say of the selected tables, in a few queries for each store however many tables there are.








/** One side's failure need not wait for the other, which may be a server that is slow to refuse. */
async function fromEachStore(stores, signal, read) {
    const ofSide = (side) => Promise.all(stores[side].map((store) => (0,errors/* retrying */.R$)(signal, () => read(store, side)))).catch((error) => Promise.reject((0,errors/* inContext */.Vc)(side, error)));
    const [source = [], target = []] = await Promise.all(model_sides/* SIDES */.BV.map(ofSide));
    return { source: source.flat(), target: target.flat() };
}
async function discoverTables(config, stores, signal) {
    const layers = [config.options, ...config.tables.map(([, options]) => options)];
    const names = [...(config.options.table ?? []), ...layers.map((options) => options['target-table'])];
    const everySchema = names.some((name) => name?.includes('.'));
    const listings = await fromEachStore(stores, signal, async (store) => (await store.tables(everySchema)).map((table) => ({ store, table })));
    const selected = selectTables(config, listings).map((pair) => {
        const lacks = (side) => stores[side].filter((store) => !pair.tables[side].some((one) => one.store === store));
        return { ...pair, lacking: (0,model_sides/* eachSide */.nA)((side) => lacks(side).map(({ label }) => label)) };
    });
    const all = await described(selected, signal);
    const kept = withoutUncopiedViews(all, config.options, (0,model_sides/* eachSide */.nA)((side) => stores[side][0]?.engine));
    const views = viewsLeftOut(config.options, listings, all, kept);
    if (kept.length === 0)
        throw new Error(`Only views match, and the other side has none of them: ${views.join(', ')}.`);
    const scope = column_names_scopeOf(kept);
    const pairs = await Promise.all(kept.map((pair) => withExpressions({ ...pair, options: scopedOptions(pair, scope) }, signal)));
    checkColumnNames(pairs, kept.map(({ options }) => options), scope);
    return {
        pairs: await withObjects(pairs, pairingOf(pairs), signal),
        qualifiers: views.length > 0 ? [`without ${views.length === 1 ? 'view' : 'views'} ${views.join(', ')}`] : [],
        notes: schemaNotes(pairs),
    };
}
/** Adds the indexes, constraints and other objects of the tables whose schema is compared. */
async function withObjects(pairs, pairing, signal) {
    const wanted = new Set(pairs.filter(comparesObjects));
    const stored = (0,model_sides/* eachSide */.nA)((side) => (0,groups/* groupBy */.$)([...wanted].flatMap(({ tables }) => tables[side]), ({ store }) => store));
    await fromEachStore((0,model_sides/* eachSide */.nA)((side) => [...stored[side].keys()]), signal, async (store, side) => {
        const own = stored[side].get(store) ?? [];
        const objects = (await store.objects?.(own.map(({ table }) => table))) ?? [];
        for (const [index, one] of own.entries())
            one.objects = objects[index];
        return [];
    });
    return pairs.map((pair) => (wanted.has(pair) ? { ...pair, pairing } : pair));
}
async function described(pairs, signal) {
    const listed = (0,model_sides/* eachSide */.nA)((side) => pairs.flatMap(({ tables }) => tables[side]));
    const hasCheckpoint = pairs.some(({ options }) => options.checkpoint);
    const stores = (0,model_sides/* eachSide */.nA)((side) => [...new Set(listed[side].map(({ store }) => store))]);
    const descriptions = await fromEachStore(stores, signal, async (store, side) => {
        const own = listed[side].filter((one) => one.store === store);
        const tables = await store.describe(own.map(({ table }) => table));
        // A file's version says all that there is to say of it.
        const incarnations = hasCheckpoint ? ((await store.incarnations?.(tables)) ?? tables.map(() => store.version)) : [];
        return tables.map((table, index) => [
            own[index],
            { store, table, incarnation: incarnations[index] },
        ]);
    });
    const stored = new Map([...descriptions.source, ...descriptions.target]);
    return pairs.map((pair) => ({
        ...pair,
        tables: (0,model_sides/* eachSide */.nA)((side) => withoutChildren(pair.tables[side].map((one) => stored.get(one)))),
    }));
}
/** A parent shows its children's rows, which would count twice if both were shards. */
function withoutChildren(shards) {
    const children = new Set(shards.flatMap(({ table }) => table.contains ?? []));
    return shards.filter(({ table }) => !children.has(table.identity));
}
/** Reads the catalogs again, and returns the new description of each pair that has changed in what a plan rests on. */
async function altered(pairs, signal) {
    const definitionOf = ({ columns, primaryKey, sortingKey, storage, fault }) => [
        columns.map(({ name, type, nullable, expression }) => [name, type, nullable, expression]),
        [primaryKey, sortingKey, storage, fault],
    ];
    const definitionsOf = ({ tables }) => JSON.stringify(model_sides/* SIDES */.BV.map((side) => tables[side].map(({ table }) => definitionOf(table))));
    const now = await Promise.all((await described(pairs, signal)).map((pair) => withExpressions(pair, signal)));
    const changed = now.filter((pair, index) => definitionsOf(pair) !== definitionsOf(pairs[index]));
    return withObjects(changed, changed.find(({ pairing }) => pairing)?.pairing, signal);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/comparison.js














const comparison_ATTEMPTS = 3;
const rowsOf = ({ tables, options }) => tables.source.reduce((sum, { table }) => sum + (table.rows ?? 0), 0) / (options.slice?.count ?? 1);
/** Compares all tables, `concurrency` at a time. One table's error leaves the others' results standing. */
class Comparison {
    options;
    outputs;
    onProgress;
    /** Whether some table's error was that of a lost server. */
    hasLostAServer = false;
    byPair = new Map();
    context;
    progress = { tablesDone: 0, tables: 0, rowsDone: 0, rowsExpected: 0 };
    constructor(options, outputs, signal, onProgress) {
        this.options = options;
        this.outputs = outputs;
        this.onProgress = onProgress;
        const [inTurn, alone] = [(0,p_limit/* default */.A)(options.concurrency), (0,p_limit/* default */.A)(1)];
        this.context = {
            signal,
            inTurn: (plan, work) => (needsManyLocks(plan) ? alone(inTurn, work) : inTurn(work)),
            onRows: (rows) => this.advance('rowsDone', rows),
        };
    }
    /** In the order of the pairs. */
    get results() {
        return [...this.byPair.values()];
    }
    /** A verdict must rest on the columns that a table had when it was read. So one that was altered is compared anew. */
    async run(pairs, attempt = 1) {
        // This fixes the order of the results, and stands only where no attempt is left.
        for (const pair of pairs)
            this.record(pair, this.failure(pair, new Error('it was altered each time that it was read.')));
        if (pairs.length === 0 || attempt > comparison_ATTEMPTS)
            return;
        this.advance('tables', pairs.length);
        this.advance('rowsExpected', pairs.reduce((sum, pair) => sum + rowsOf(pair), 0));
        // The largest start first, so that none of them runs alone at the end.
        await Promise.all(pairs.toSorted((a, b) => rowsOf(b) - rowsOf(a)).map((pair) => this.finish(pair)));
        await this.run(await altered(pairs, this.context.signal), attempt + 1);
    }
    async finish(pair) {
        this.record(pair, await this.resultOf(pair).catch((error) => this.failure(pair, error)));
        this.advance('tablesDone', 1);
    }
    record(pair, result) {
        const isRenamed = this.options.target && pair.targetName !== pair.name;
        const { isView } = (pair.tables.source[0] ?? pair.tables.target[0])?.table ?? {};
        this.byPair.set(idOfPair(pair), {
            ...result,
            ...(isRenamed && { targetName: pair.targetName }),
            ...(isView && { isView }),
        });
    }
    async resultOf(pair) {
        const { fingerprint } = this.outputs;
        if (fingerprint && pair.tables.source.length > 0) {
            const plan = planFingerprint(pair);
            const saved = fingerprint.add(plan, await this.withJournal(plan, takeDigests));
            if (!this.options.target)
                return saved;
        }
        const [only, other] = model_sides/* SIDES */.BV.filter((side) => pair.tables[side].length > 0);
        if (!other && this.options['repair-sql']) {
            throw new Error(`it is in the ${only} only, which repair-sql cannot mend. Create or exclude it first.`);
        }
        if (!other)
            return (0,verdict/* withVerdict */.m3)((0,result/* uncounted */.cP)(pair.name, 'drift', { onlyIn: only, slice: (0,slices/* sliceOf */.M)(pair) }), (0,change_id/* loneTerms */.iS)(pair));
        refuseSelfComparison(pair);
        return this.withJournal(planTable(pair), async (plan, context) => compareTable(plan, context, await Promise.all(this.outputs.recorders.map((recorder) => recorder.begin(plan)))));
    }
    /** With the table's journal, and once more, uncut, if its spans have lost rows. */
    async withJournal(plan, read) {
        try {
            return await read(plan, { ...this.context, journal: this.outputs.checkpoint?.journalOf(plan) });
        }
        catch (error) {
            if (error instanceof LostRows && !plan.isUncut)
                return this.withJournal({ ...plan, isUncut: true }, read);
            throw error;
        }
    }
    failure({ name }, error) {
        const { signal } = this.context;
        this.hasLostAServer ||= error instanceof errors/* OutageError */.AP;
        return (0,result/* uncounted */.cP)(name, 'error', { error: (0,errors/* messageOf */.bD)(signal.aborted ? signal.reason : error) });
    }
    advance(figure, by) {
        this.progress[figure] += by;
        this.onProgress?.({ ...this.progress });
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/output-file.js





const CHUNK_BYTES = 2 ** 16;
const PIPE_READER_WAIT_MS = 5000;
/** An output that is whole or absent: it is drafted out of sight, and delivered when it is complete. */
class OutputFile {
    path;
    destination;
    draft;
    /** Fails at once where the file could not be written, before any work is spent on it. */
    constructor(path) {
        this.path = path;
        this.destination = this.namingPath(() => (isStream(path) ? stream(path) : regularFile(path)));
        this.draft = this.namingPath(() => new ScratchFile(this.destination.folder));
    }
    /** Removes what an earlier run left, so that it cannot pass for this run's. */
    replacing() {
        this.destination.clear?.();
        return this;
    }
    write(content) {
        this.namingPath(() => this.draft?.append(Buffer.from(content)));
        return this;
    }
    keep() {
        try {
            this.namingPath(() => this.draft && this.destination.deliver(this.draft));
        }
        finally {
            this.discard();
        }
    }
    /** Does nothing once the file is kept. */
    discard() {
        if (!this.draft)
            return;
        this.draft.close();
        this.draft = undefined;
        this.destination.close?.();
    }
    namingPath(work) {
        try {
            return work();
        }
        catch (error) {
            const code = codeOf(error);
            throw new Error(`${this.path} cannot be written${code ? ` (${code}).` : `: ${(0,errors/* messageOf */.bD)(error)}`}`);
        }
    }
}
const codeOf = (error) => error.code;
/** It is written beside its place and then moved there, so that no reader sees half of it. */
function regularFile(given) {
    const path = (0,external_node_fs_.existsSync)(given) ? (0,external_node_fs_.realpathSync)(given) : given;
    if ((0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory())
        throw new Error('it is a folder.');
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    return {
        folder: (0,external_node_path_.dirname)(path),
        clear: () => (0,external_node_fs_.rmSync)(path, { force: true }),
        deliver(draft) {
            const part = `${path}.${process.pid}.part`;
            try {
                const descriptor = (0,external_node_fs_.openSync)(part, 'w');
                try {
                    copy(draft, descriptor);
                }
                finally {
                    (0,external_node_fs_.closeSync)(descriptor);
                }
                (0,external_node_fs_.renameSync)(part, path);
            }
            finally {
                (0,external_node_fs_.rmSync)(part, { force: true });
            }
        },
    };
}
/** A descriptor that is open already is used as it is, so that the output follows whatever else was written to it. */
function stream(path) {
    const inherited = descriptorAt(path);
    // A blocking open would wait for a pipe's reader for ever, deaf to signals.
    const open = () => (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_NONBLOCK);
    const descriptor = inherited ?? repeatWhile('ENXIO', open, PIPE_READER_WAIT_MS);
    return {
        deliver(draft) {
            try {
                copy(draft, descriptor);
            }
            catch (error) {
                // A reader that has seen enough, such as `head`, is no failure.
                if (codeOf(error) !== 'EPIPE')
                    throw error;
            }
        },
        close: inherited === undefined ? () => (0,external_node_fs_.closeSync)(descriptor) : undefined,
    };
}
function copy(draft, descriptor) {
    for (let position = 0; position < draft.size;) {
        const chunk = draft.read(position, Math.min(CHUNK_BYTES, draft.size - position));
        // A pipe takes only what it has room for.
        position += repeatWhile('EAGAIN', () => (0,external_node_fs_.writeSync)(descriptor, chunk));
    }
}
function repeatWhile(code, attempt, patienceMs = Number.POSITIVE_INFINITY) {
    const deadline = Date.now() + patienceMs;
    for (;;) {
        try {
            return attempt();
        }
        catch (error) {
            if (codeOf(error) !== code || Date.now() > deadline)
                throw error;
            // Sleeps for a millisecond.
            Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/checkpoint.js




const FORMAT = 'rowgate checkpoint';
const VERSION = 2;
const LIFETIME_MS = 24 * 3600 * 1000;
const SAVE_EVERY_MS = 2000;
const MOST_ENTRIES = 200_000;
const LOOKS_UP = /\b(select|table)\b|\b(dict|join)(Get|Has)|\bin\s+[^\s([]/i;
/** Besides the plan's columns and filters, these decide what a finished range has found. */
const BINDING_OPTIONS = [
    'check',
    'segment-size',
    'slice',
    'recheck',
    'group-by',
    'show-values',
    'allow-missing-rows',
    'allow-null-as-default',
];
const toJson = (value) => JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? { integer: String(item) } : item));
const fromJson = (text) => JSON.parse(text, (_, item) => (item?.integer ? BigInt(item.integer) : item));
const headOf = (body, version = VERSION) => JSON.stringify({ format: FORMAT, version, checksum: (0,external_node_crypto_.hash)('sha256', body) });
/** Made of named facts, and not of whole objects, so that a later release arrives at the same. */
function bindingOf({ tables, key, columns, reads, options, stored }) {
    const sides = model_sides/* SIDES */.BV.map((side) => ({
        places: tables[side].map(({ store, table, incarnation }) => [
            store.label,
            store.version,
            table.schema,
            table.name,
            incarnation,
        ]),
        shapes: tables[side].map(({ table }) => table.columns.map(({ name, type, sorting }) => [name, type.name, type.storage, sorting])),
        fields: reads[side].fields.map(({ column: { name, expression } }) => expression ? [name, expression.given] : name),
        filters: reads[side].filters,
    }));
    const tolerances = columns.map(({ tolerance }) => tolerance?.text);
    const settings = [...BINDING_OPTIONS, 'time-zone'].map((name) => options[name]);
    return (0,external_node_crypto_.hash)('sha256', toJson([sides, key.map(({ name }) => name), tolerances, settings, stored]));
}
/** A table that an expression looks values up in could be rebuilt unseen. */
const showsRebuilds = ({ incarnation, table }) => incarnation !== undefined && !table.columns.some(({ expression }) => LOOKS_UP.test(expression?.given ?? ''));
/** The file's content, or why it is not trusted. */
function load(path) {
    const [head = '', body = ''] = (0,external_node_fs_.readFileSync)(path, 'utf8').split('\n');
    if (head === headOf(body, 1))
        return 'is of format 1, which cannot show whether its tables have been rebuilt';
    if (head !== headOf(body))
        return 'is damaged, or is of another kind or version';
    const content = fromJson(body);
    const age = Date.now() - content.startedAt;
    return age >= 0 && age < LIFETIME_MS ? content : 'is more than a day old';
}
/** The finished ranges of a run, saved as it goes. */
class Checkpoint {
    path;
    startedAt = Date.now();
    earlier;
    journals = new Map();
    timer;
    distrust;
    isResumed = false;
    hasBegun = false;
    constructor(path) {
        this.path = path;
        new OutputFile(path).discard();
        const loaded = (0,external_node_fs_.existsSync)(path) ? load(path) : undefined;
        if (typeof loaded === 'string')
            this.distrust = loaded;
        else
            this.earlier = loaded;
        this.timer = setInterval(() => this.trySaving(), SAVE_EVERY_MS).unref();
    }
    /** Says from when the run was resumed, or why a file that was there went unused. */
    note(report) {
        if (this.isResumed)
            report.resumedFrom = new Date(this.earlier.startedAt).toISOString();
        const unused = this.earlier && !this.isResumed && 'is for other endpoints, options or columns, or its tables were rebuilt';
        const reason = this.distrust ?? unused;
        if (reason)
            report.qualifiers.push(`started afresh, since the checkpoint ${reason}`);
    }
    /** None for a table that could be rebuilt without our knowing. */
    journalOf(plan) {
        this.hasBegun = true;
        const binding = bindingOf(plan);
        this.journals.delete(binding);
        if (plan.isUncut || !plan.tables.source.concat(plan.tables.target).every(showsRebuilds))
            return undefined;
        const saved = this.earlier?.tables[binding];
        const journal = { cut: saved?.cut, finished: new Map(saved?.finished) };
        this.isResumed ||= journal.finished.size > 0;
        this.journals.set(binding, journal);
        return journal;
    }
    /** After any other error, people mend things and run again, and expect every row to be read. */
    close(wasInterrupted) {
        clearInterval(this.timer);
        if (wasInterrupted)
            this.save();
        else
            (0,external_node_fs_.rmSync)(this.path, { force: true });
    }
    trySaving() {
        try {
            this.save();
        }
        catch {
            // A full disk must not end the comparison. Should the run stop, the last save reports it.
        }
    }
    save() {
        // A run that ends before it has planned any table must not wipe out an earlier one's work.
        if (!this.hasBegun)
            return;
        let room = MOST_ENTRIES;
        const fits = ([, { differences, digests }]) => {
            const entries = differences.length + (digests?.source.length ?? 0);
            room -= entries;
            return entries === 0 || room >= 0;
        };
        const tables = [...this.journals].map(([binding, { cut, finished }]) => [
            binding,
            { cut, finished: [...finished].filter(fits) },
        ]);
        const startedAt = this.isResumed ? this.earlier.startedAt : this.startedAt;
        const body = toJson({ startedAt, tables: Object.fromEntries(tables) });
        new OutputFile(this.path).write(`${headOf(body)}\n${body}\n`).keep();
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/fingerprint-file.js


/** Collects the digests of the source's tables for `save-fingerprint`. */
class FingerprintFile {
    file;
    tables = new Map();
    constructor(path) {
        this.file = new OutputFile(path);
    }
    add({ name, shapes, reads, keyOrigin, qualifiers, ...plan }, { grid, digests, rows }) {
        const key = plan.key.map((column) => column.name);
        // A later comparison has sides of its own.
        const phrases = qualifiers.map((phrase) => phrase.replace(/^source /, ''));
        const { engine, isView } = shapes.source;
        this.tables.set(name, {
            name,
            engine,
            ...(isView && { isView }),
            qualifiers: phrases,
            key,
            fields: reads.source.fields,
            grid,
            digests: digests.source,
        });
        return (0,result/* uncounted */.cP)(name, 'saved', { key, keyOrigin, sourceRows: rows.source, qualifiers });
    }
    async keep() {
        const { fingerprintText } = await __nccwpck_require__.e(/* import() */ 193).then(__nccwpck_require__.bind(__nccwpck_require__, 5193));
        this.file.write(fingerprintText([...this.tables.values()].sort((a, b) => (a.name < b.name ? -1 : 1)))).keep();
    }
    discard() {
        this.file.discard();
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/keys-file.js





const EXPECTED_TABLES = 100;
function keysFile(path) {
    const file = new OutputFile(path).replacing();
    const spill = new Spill(EXPECTED_TABLES);
    /** The part of the spill that holds each table's last reading. */
    const parts = new Map();
    let readings = 0;
    return {
        async begin(plan) {
            const { display } = (0,row_keys/* rowKeys */.d5)(plan);
            const part = readings++;
            parts.set(idOfPair(plan), part);
            return {
                onBatch({ differences }) {
                    const lines = differences.map(({ kind, key }) => `${JSON.stringify({ table: plan.name, kind, key: display(key) })}\n`);
                    spill.add(part, (0,canonical/* textToCell */.Fn)(lines.join('')));
                },
            };
        },
        keep() {
            for (const part of parts.values())
                for (const lines of spill.batches(part))
                    file.write(Buffer.from(lines, 'latin1'));
            file.keep();
        },
        discard() {
            file.discard();
            spill.discard();
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/repair/look-up.js

/** Reads the rows that hold these keys, inside the filter or outside it. After a retry, a row may come twice. */
async function look_up_lookUp(plan, sides, side, { keys, outputs }, onRow) {
    const { idOf, idOfKey, outputs: keyOutputs } = (0,row_keys/* rowKeys */.d5)(plan);
    const leading = keyOutputs(side);
    // With no key there is nothing to search by, so one read serves all.
    const isOneRead = plan.key.length === 0 && keys.length > 0;
    for (const lookup of isOneRead ? [{ items: keys, keys: undefined }] : (0,row_keys/* inLookups */.tu)(plan, keys, (key) => key)) {
        const ids = new Set(lookup.items.map(idOfKey));
        const read = { ...plan.reads[side], slice: undefined, filters: [], keys: lookup.keys };
        await sides[side].rows(read, [...leading, ...outputs], () => (cells) => {
            const id = idOf(cells);
            if (ids.has(id))
                onRow(id, cells.slice(leading.length));
        });
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/repair/lineage.js
// The order in which to change the rows of a table that has a foreign key to itself.

/** `cells` are those of `fields`. A foreign key with a NULL, or with a column outside `fields`, ties nothing. */
function tiesOf(links, fields, cells) {
    const values = (end) => links.flatMap((link, place) => {
        const items = link[end].map((name) => cells[fields.findIndex(({ column }) => column.name === name)] ?? null);
        return items.includes(null) ? [] : [(0,canonical/* joinItems */.Vp)([String(place), ...items])];
    });
    return { names: values('columns'), parents: values('from') };
}
/** Under many collations, a row may point at its parent in another case or without its accents. */
function loosely(name) {
    const fold = (item) => ((0,canonical/* cellToText */.zy)(item ?? '') ?? `${item}`).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trimEnd();
    return JSON.stringify((0,canonical/* splitItems */.b9)(name).map(fold));
}
/** Rows that form a cycle come in any order, which only a deferred foreign key allows. */
function parentsFirst(rows) {
    const named = new Map(rows.flatMap((row) => row.names.map((name) => [name, row])));
    const looselyNamed = new Map([...named].map(([name, row]) => [loosely(name), row]));
    const ordered = [];
    const seen = new Set();
    // A stack of our own, since a chain of rows can be deeper than the call stack.
    const stack = rows.map((row) => ({ row, isReady: false })).reverse();
    for (let top = stack.pop(); top; top = stack.pop()) {
        const { row, isReady } = top;
        if (isReady)
            ordered.push(row);
        if (seen.has(row))
            continue;
        seen.add(row);
        stack.push({ row, isReady: true });
        for (const name of row.parents) {
            const parent = named.get(name) ?? looselyNamed.get(loosely(name));
            if (parent)
                stack.push({ row: parent, isReady: false });
        }
    }
    return ordered;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/repair/order.js




/** For a table with a foreign key to itself, whose statements wait in memory to be put in order. */
const MOST_ORDERED = { rows: 100_000, megabytes: 100 };
function asTheyCome(repairer, emit) {
    return {
        linked: [],
        delete: (held) => emit('delete', repairer.deleted.add(held)),
        write: (step, statement) => emit(step, [statement]),
        end: async () => emit('delete', repairer.deleted.end()),
    };
}
/** Parents are written before their children, and deleted after them. */
function byLineage(plan, repairer, emit, links) {
    const { idOf } = (0,row_keys/* rowKeys */.d5)(plan);
    const isLinked = ({ name }) => links.some(({ from, columns }) => [...from, ...columns].includes(name));
    const compared = plan.columns.filter(({ target }) => isLinked(target.column));
    const comparedFields = compared.map(({ target }) => target);
    const deletes = new Map();
    const writes = [];
    let step = 'insert';
    let characters = 0;
    function keep(item, length) {
        characters += length;
        if (deletes.size + writes.length < MOST_ORDERED.rows && characters <= MOST_ORDERED.megabytes * 1e6)
            return structuredClone(item);
        throw new Error(`repair-sql allows ${MOST_ORDERED.rows} changes, of ${MOST_ORDERED.megabytes} MB in all, to a table with a foreign key to itself. Drop that key for the repair, or narrow it with where.`);
    }
    return {
        linked: compared.map(({ source }) => ({ of: 'cell', field: source })),
        delete(held) {
            for (const one of held) {
                const kept = keep(one, idOf(one.key).length);
                deletes.set(idOf(kept.key), { ...kept, names: [], parents: [] });
            }
            emit('before', repairer.singled.add(held.map(({ key }) => key)));
        },
        write(kind, statement, cells) {
            if (kind === 'update')
                step = kind;
            writes.push(keep({ statement, ...tiesOf(links, comparedFields, cells) }, statement.length));
        },
        async end(sides) {
            emit(step, parentsFirst(writes.splice(0)).map(({ statement }) => statement));
            const fields = plan.shapes.target.columns.filter(isLinked).map(ownField);
            const rows = [...deletes.values()];
            const wanted = {
                keys: rows.map(({ key }) => key),
                outputs: fields.map((field) => ({ of: 'cell', field })),
            };
            await look_up_lookUp(plan, sides, 'target', wanted, (id, cells) => {
                const { names, parents } = tiesOf(links, fields, cells);
                deletes.get(id)?.names.push(...names);
                deletes.get(id)?.parents.push(...parents);
            });
            deletes.clear();
            for (const row of parentsFirst(rows).reverse())
                emit('delete', [repairer.deleteOne(row)]);
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/compare/repair/statements.js
// Which statements mend which differences, and when that cannot be promised.



const MOST_UNSEEN_UNDER_A_FILTER = 100_000;
const HELD = {
    source: 'the key of an extra row is held by a source row outside the filter, so it must not be deleted',
    target: 'the key of a missing row is held by a row outside the filter',
};
const isWhole = ({ columns, shapes }) => shapes.target.columns.every((one) => one.isAdded || columns.some(({ target }) => target.column.name === one.name));
function isUniqueInTarget({ key, shapes }) {
    const notNull = key.filter(({ target }) => !target.column.nullable).map(({ target }) => target.column.name);
    return shapes.target.uniqueKeys.some((unique) => unique.every((name) => notNull.includes(name)));
}
/** With no key, equal rows pass a filter alike, unless the filter sees other values than are compared. */
function mayBeFilteredOut({ reads, key, columns, options }) {
    const isRecoded = options['allow-null-as-default'] || columns.some(({ source }) => source.column.expression);
    return reads.target.filters.length > 0 && (key.length > 0 || isRecoded);
}
/** Throws where no repair can be promised, whatever the rows. */
async function repairerOf(plan) {
    const { key, columns, reads, shapes, options } = plan;
    const [{ store, table }, ...moreShards] = plan.tables.target;
    if (!store.repairer)
        throw new Error('it writes no statements for this kind of target.');
    if (moreShards.length > 0)
        throw new Error('the target has shards, and nothing says where a row belongs.');
    if (reads.target.markers?.length)
        throw new Error('a copier marks deleted rows in the target. Have it copy them again.');
    const computed = columns.find(({ target }) => target.column.expression);
    if (computed)
        throw new Error(`target-expr for "${computed.name}" cannot be undone, so nothing says what to store.`);
    if (options.check === 'schema')
        throw new Error('check: schema compares no rows.');
    if (plan.schema.some(({ allowed }) => !allowed))
        throw new Error('the columns differ. Migrate the target first, or exclude them.');
    if (options['source-where'] !== options['target-where'])
        throw new Error('the sides have different filters, so a copied row might still not be seen.');
    if ((key.length > 0 ? key : columns).some(({ isJson }) => isJson))
        throw new Error('JSON cannot identify a row in SQL. Give a key without it.');
    if (!isWhole(plan) && !isUniqueInTarget(plan)) {
        throw new Error('rows with one key would be replaced, and lose the columns that are not compared. Compare all columns, or use a key that is unique in the target.');
    }
    const read = { ...reads.target, key: key.length > 0 ? reads.target.key : [], slice: undefined };
    const repairer = await store.repairer({
        table,
        read,
        source: { fields: reads.source.fields, engine: shapes.source.engine },
    });
    const keyNames = read.key.map(({ column }) => column.name);
    const cascade = repairer.references.find((one) => one.changesOnDelete || (one.changesOnUpdate && one.columns.some((name) => !keyNames.includes(name))));
    if (cascade)
        throw new Error(`a foreign key of ${cascade.name} would pass the changes on to rows that were not compared.`);
    return repairer;
}
async function planRepair(plan, onStatement) {
    const repairer = await repairerOf(plan);
    const emit = (step, statements) => {
        for (const statement of statements)
            onStatement(step, statement);
    };
    const own = [plan.shapes.target, ...(repairer.partitions ?? [])];
    const links = repairer.references.filter((from) => own.some(({ schema, name }) => from.schema === schema && from.name === name));
    const order = links.length > 0 ? byLineage(plan, repairer, emit, links) : asTheyCome(repairer, emit);
    // Replacing a row cannot trip over a unique value that another row has yet to give up, so it is preferred.
    const mustStay = !isWhole(plan) || repairer.references.length > 0;
    const isUpdated = ({ copies }) => mustStay && copies.source === 1 && copies.target === 1;
    // The keys that a side lacks within the filter, and may yet hold outside it.
    const unseen = { source: [], target: [] };
    // Given once, and only for a table that has differences.
    const guards = [repairer.guard];
    function noteUnseen(differences) {
        if (!mayBeFilteredOut(plan))
            return;
        for (const { kind, key } of differences)
            if (kind !== 'changed')
                unseen[kind === 'missing' ? 'target' : 'source'].push(structuredClone(key));
        if (model_sides/* SIDES */.BV.some((side) => unseen[side].length > MOST_UNSEEN_UNDER_A_FILTER)) {
            throw new Error(`repair-sql allows ${MOST_UNSEEN_UNDER_A_FILTER} missing rows, and as many extra ones, under a filter. Narrow it, or use slice.`);
        }
    }
    function onBatch({ differences, sourceRows }) {
        if (mustStay && differences.some((difference) => difference.kind === 'changed' && !isUpdated(difference))) {
            throw new Error('repair-sql cannot go on: a key repeats, and replacing its rows would lose other columns or references.');
        }
        noteUnseen(differences);
        emit('before', guards.splice(0));
        const keysOf = (some) => some.map(({ key }) => key);
        emit('before', repairer.absent.add(keysOf(differences.filter(({ kind }) => kind === 'missing'))));
        emit('before', repairer.singled.add(keysOf(differences.filter(isUpdated))));
        const removed = differences.filter((difference) => difference.kind !== 'missing' && !isUpdated(difference));
        order.delete(removed.map(({ key, copies }) => ({ key, rows: copies.target })));
        const written = new Map();
        for (const [difference, row] of sourceRows?.() ?? []) {
            const [identity, ...linked] = row.slice(repairer.outputs.length);
            if (isUpdated(difference))
                order.write('update', repairer.update(difference.key, row), linked);
            else
                order.write('insert', repairer.insert(row), linked);
            if (!written.has(difference))
                written.set(difference, []);
            written.get(difference)?.push(identity);
        }
        emit('after', repairer.stored.add([...written].map(([{ key }, identities]) => ({ key, identities }))));
    }
    async function finish(sides) {
        for (const side of model_sides/* SIDES */.BV) {
            await look_up_lookUp(plan, sides, side, { keys: unseen[side], outputs: [] }, () => {
                throw new Error(`repair-sql cannot go on: ${HELD[side]}. Widen the filter.`);
            });
        }
        await order.end(sides);
        emit('before', [...repairer.absent.end(), ...repairer.singled.end()]);
        emit('after', repairer.stored.end());
    }
    return { repairer, carried: [...repairer.outputs, repairer.identity, ...order.linked], onBatch, finish };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/repair-file.js






const STEPS = 5;
const isAmong = ({ plan: { shapes } }, tables = []) => tables.some(({ schema, name }) => schema === shapes.target.schema && name === shapes.target.name);
/** Statements for the same rows would undo or repeat each other's work. */
function sharesRows(a, b) {
    const isSame = a.plan.shapes.target.identity === b.plan.shapes.target.identity;
    return isSame || isAmong(a, b.repairer.partitions) || isAmong(b, a.repairer.partitions);
}
function repairFile(path) {
    const file = new OutputFile(path).replacing();
    const spill = new Spill(STEPS);
    let tables = [];
    let partCount = 0;
    return {
        async begin(plan) {
            tables = tables.filter((one) => idOfPair(one.plan) !== idOfPair(plan));
            const parts = new Map();
            const { repairer, ...consumer } = await planRepair(plan, (step, sql) => {
                if (!parts.has(step))
                    parts.set(step, partCount++);
                spill.add(parts.get(step), (0,canonical/* textToCell */.Fn)(`${sql}\n`));
            }).catch((error) => Promise.reject((0,errors/* inContext */.Vc)('repair-sql is refused', error)));
            const mended = { plan, repairer, parts };
            const rival = tables.find((one) => sharesRows(one, mended));
            if (rival) {
                throw new Error(`repair-sql is refused: ${rival.plan.name} has the same target, or shares a partition with it. Repair from one of them.`);
            }
            tables.push(mended);
            return consumer;
        },
        keep() {
            const preamble = [
                '-- Makes the target equal the source. Read it before you run it.',
                ...(tables[0]?.repairer.preamble ?? []),
            ];
            file.write(`${preamble.join('\n')}\n`);
            for (const part of inOrder(tables))
                for (const statements of spill.batches(part))
                    file.write((0,canonical/* cellToText */.zy)(statements));
            file.write(`${(tables[0]?.repairer.ending ?? []).join('\n')}\n`).keep();
        },
        discard() {
            file.discard();
            spill.discard();
        },
    };
}
/**
 * Rows go first, children before parents, so that a key which differs only in case is free when its twin arrives.
 * Then rows come, parents first. A parent whose children are updated must outlast those updates.
 */
function inOrder(tables) {
    const visited = new Set();
    const childrenFirst = [];
    const late = new Set();
    const visit = (table) => {
        if (visited.has(table))
            return;
        visited.add(table);
        const children = tables.filter((child) => isAmong(child, table.repairer.references));
        for (const child of children)
            visit(child);
        if (children.some((child) => child.parts.has('update') || late.has(child)))
            late.add(table);
        childrenFirst.push(table);
    };
    for (const table of tables.toSorted((a, b) => (a.plan.name < b.plan.name ? 1 : -1)))
        visit(table);
    const steps = (some, ...wanted) => some.flatMap(({ parts }) => wanted.flatMap((step) => parts.get(step) ?? []));
    return [
        ...steps(childrenFirst, 'before'),
        ...steps(childrenFirst.filter((table) => !late.has(table)), 'delete'),
        ...steps(childrenFirst.toReversed(), 'insert', 'update'),
        ...steps(childrenFirst.filter((table) => late.has(table)), 'delete'),
        ...steps(childrenFirst, 'after'),
    ];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/outputs.js





const WRITTEN = ['report', 'keys-file', 'repair-sql', 'checkpoint', 'save-fingerprint'];
const READ = ['source', 'target', 'config-file', 'source-ca', 'target-ca', 'merge-reports'];
/** The option whose file an output would overwrite. A fingerprint may replace the one that it was just held against. */
function overwrites(options, output) {
    const path = options[output];
    const others = [...WRITTEN, ...READ].filter((name) => name !== output && (output !== 'save-fingerprint' || name !== 'target'));
    return others.find((name) => path && [options[name] ?? []].flat().some((other) => (0,external_node_path_.resolve)(other) === (0,external_node_path_.resolve)(path)));
}
const sameFile = (output, other) => new Error(`${output} and ${other} name the same file. Give each its own path.`);
/** The files that a run writes besides its report. */
class Outputs {
    recorders = [];
    checkpoint;
    fingerprint;
    open(options) {
        for (const output of WRITTEN) {
            const other = overwrites(options, output);
            if (other)
                throw sameFile(output, other);
        }
        if (options['keys-file'])
            this.recorders.push(keysFile(options['keys-file']));
        if (options['repair-sql'])
            this.recorders.push(repairFile(options['repair-sql']));
        if (options['save-fingerprint'])
            this.fingerprint = new FingerprintFile(options['save-fingerprint']);
        if (options.checkpoint)
            this.checkpoint = new Checkpoint(options.checkpoint);
    }
    /** Files that would lack a part are not kept. */
    async close(ending) {
        const files = [...this.recorders, ...(this.fingerprint ? [this.fingerprint] : [])];
        try {
            if (ending === 'complete')
                for (const file of files)
                    await file.keep();
            this.checkpoint?.close(ending === 'interrupted');
        }
        finally {
            for (const file of files)
                await file.discard();
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/file/index.js
const csv = async (path) => (await Promise.all(/* import() */[__nccwpck_require__.e(728), __nccwpck_require__.e(890)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3890))).openCsv(path, false);
const tsv = async (path) => (await Promise.all(/* import() */[__nccwpck_require__.e(728), __nccwpck_require__.e(890)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3890))).openCsv(path, true);
const fingerprint = async (path) => (await __nccwpck_require__.e(/* import() */ 193).then(__nccwpck_require__.bind(__nccwpck_require__, 5193))).openFingerprint(path);
const OPENERS = new Map(Object.entries({ '.csv': csv, '.tsv': tsv, '.json': fingerprint, '.csv.gz': csv, '.tsv.gz': tsv }));
async function openFile(path) {
    const [, open] = [...OPENERS].find(([ending]) => path.toLowerCase().endsWith(ending)) ?? [];
    // What is no file may be a mistyped URL with a password in it, so it is not quoted.
    if (!open || /:.*@/.test(path)) {
        throw new Error(`it is neither a URL, such as postgres://user@host/database, nor a path that ends in ${[...OPENERS.keys()].join(', ')}.`);
    }
    return open(path).catch((error) => {
        throw error.syscall ? new Error(`the file ${path} cannot be read (${error.code}).`) : error;
    });
}

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __nccwpck_require__(4995);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/computed.js
var computed = __nccwpck_require__(1830);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/slot.js

const STOPPING = { retries: 2, minTimeout: 0 };
/** One place in a pool: a connection that does one thing at a time, and can be abandoned in the middle of it. */
class Slot {
    connect;
    tag;
    connection;
    task;
    /** When the task began. */
    since = 0;
    /** Still inside the snapshot of a session that has ended. */
    isLingering = false;
    interrupt;
    isAbandoned = false;
    /** Whether the server has been told to stop what it was abandoned in. */
    isStopped = false;
    constructor(connect, 
    /** The comment that starts its statements, by which they are found and stopped. */
    tag) {
        this.connect = connect;
        this.tag = tag;
    }
    /** Only for an engine that has them. */
    get snapshots() {
        return this.connection.snapshots;
    }
    open() {
        return this.perform('open', async () => {
            const connection = await this.connect();
            if (this.isAbandoned)
                connection.close();
            else
                this.connection = connection;
        });
    }
    /** An earlier try may still be running. Unless that can be stopped, this one is not sent. */
    query(statement) {
        return this.perform('query', async () => {
            for (const earlier of statement.tries.slots)
                if (!earlier.isStopped)
                    await earlier.stopThrough(this.connection);
            await this.send(statement);
        });
    }
    /** Takes a snapshot and runs a query in it, in one round trip. */
    takeAndQuery(tables, onTaken, statement) {
        return this.perform('take', async () => {
            const taking = this.snapshots.take(tables, this.tag);
            const reading = this.send(statement);
            // Where both fail, the first has the cause.
            reading.catch(() => undefined);
            const name = await taking;
            this.task = 'query';
            if (!this.isAbandoned)
                onTaken(name);
            await reading;
        });
    }
    /** After a failure the slot stays busy, since the server may still be at work. */
    async perform(task, work) {
        this.task = task;
        this.since = performance.now();
        this.isLingering = false;
        const result = await new Promise((resolve, reject) => {
            this.interrupt = reject;
            work().then(resolve, (error) => this.fail(error));
        });
        this.task = undefined;
        return result;
    }
    /** Fails the task in hand and hangs up. Resolves once the server has been told to stop, or cannot be told. */
    async abandon(reason) {
        this.isAbandoned = true;
        this.fail(reason);
        this.connection?.close();
        // Servers go on with a query, or a wait for a lock, whose client has gone.
        if (this.task !== 'query' && this.task !== 'take')
            return;
        await (0,p_retry/* default */.Ay)(() => this.stopOnServer(), STOPPING).catch(() => undefined);
    }
    send({ sql, onRow, tries }) {
        const guarded = (row) => {
            // Thrown from within a driver's event handler, an error would end the process.
            try {
                if (this.interrupt)
                    onRow(row);
            }
            catch (error) {
                this.fail(error);
            }
        };
        tries.slots.push(this);
        return this.connection.query(`${this.tag} ${sql}`, guarded, tries.id);
    }
    fail(error) {
        this.interrupt?.(error);
        this.interrupt = undefined;
    }
    async stopThrough(other) {
        await other.stopQueries(this.tag);
        this.isStopped = true;
    }
    async stopOnServer() {
        const other = await this.connect();
        try {
            await this.stopThrough(other);
        }
        finally {
            other.close();
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/pool.js




const STOP_WITHIN_MS = 2500;
const TICK_MS = 1000;
/** If no query has run for this long and no connection can be opened, the tables are waiting for each other. */
const STANDSTILL_MS = 30_000;
/**
 * At most `size` connections, opened on demand. A query goes to whichever is ready for it first, and never waits for
 * a particular one: a server may refuse another connection, and a pooler may keep it waiting until the rest are done.
 * A connection that fails is not used again.
 *
 *            open            take or join             query
 *   (none) -------> spare ---------------> member <-----------> busy
 *                     ^                       |
 *                     +-------- leave --------+
 *
 * A member is inside one session's snapshot. The session's oldest member is its lead, and stays until the session
 * ends. The others are helpers, which leave when they are idle or needed elsewhere. On an engine without snapshots,
 * and for the catalog, a spare slot runs the query itself.
 *
 * When a session ends, its members linger in its snapshot for one turn of the event loop. If the next table's first
 * query comes by then, leaving, taking and that query share one round trip.
 */
class Pool {
    connect;
    size;
    tag = `/* rowgate ${(0,external_node_crypto_.randomUUID)()}`;
    slots = new Set();
    sessions = new Set();
    stopping = [];
    ticker = setInterval(() => this.tick(), TICK_MS).unref();
    waiting = new Set();
    /** By their SQL, the queries that failed in passing, and so may be asked for again. */
    failed = new Map();
    /** Below `size` after the server has refused a connection. */
    limit;
    opened = 0;
    lastActive = performance.now();
    closed;
    constructor(connect, size) {
        this.connect = connect;
        this.size = size;
        this.limit = size;
    }
    query(sql, onRow, session) {
        if (this.closed)
            return Promise.reject(this.closed);
        if (session)
            this.sessions.add(session);
        const tries = this.failed.get(sql) ?? { id: (0,external_node_crypto_.randomUUID)(), slots: [] };
        this.failed.delete(sql);
        return new Promise((resolve, reject) => {
            this.waiting.add({ sql, onRow, tries, session, resolve, reject });
            this.dispatch();
        }).catch((error) => {
            if (error instanceof errors/* PassingError */.aB)
                this.failed.set(sql, tries);
            throw error;
        });
    }
    /** Lets go of the session's snapshot and locks. None of its queries may be running. */
    async end(session) {
        this.sessions.delete(session);
        const members = [...session.members.keys()];
        if (session.isLight && !this.isKeptWaiting()) {
            for (const slot of members)
                this.linger(slot, session);
            this.dispatch();
        }
        else {
            await Promise.all(members.map((slot) => this.leave(slot, session)));
        }
    }
    async close() {
        this.closed ??= new Error('The run was stopped.');
        clearInterval(this.ticker);
        this.reject(this.closed);
        for (const slot of this.slots)
            this.discard(slot, this.closed);
        await Promise.race([Promise.all(this.stopping), (0,promises_namespaceObject.setTimeout)(STOP_WITHIN_MS, undefined, { ref: false })]);
    }
    dispatch() {
        this.startQueries();
        this.prepareSlots();
    }
    startQueries() {
        for (const request of this.waiting) {
            const slot = this.idle().find((one) => !one.connection?.snapshots || (!one.isLingering && this.sessionOf(one) === request.session));
            if (!slot)
                continue;
            this.waiting.delete(request);
            void this.attend(slot, slot.query(request).then(request.resolve), request.reject);
        }
    }
    /** For each waiting query, opens a slot or moves one into its session, unless one is on its way already. */
    prepareSlots() {
        const coming = new Set([...this.slots].filter(({ task }) => task && task !== 'query'));
        const claim = (suits) => coming.delete([...coming].find(suits));
        for (const request of this.waiting) {
            const { session } = request;
            if (session && claim((slot) => session.entering.has(slot)))
                continue;
            const spare = this.spare(session);
            if (spare) {
                if (!session?.hasRoom)
                    continue;
                const isFirst = !session.lead && !session.shared && request.tries.slots.length === 0;
                if (isFirst && spare.snapshots.mayQueueBehindTake(session.tables))
                    this.enterWith(request, spare, session);
                else
                    this.enter(spare, session);
            }
            else if (!claim(({ task }) => task === 'open' || task === 'leave') && this.slots.size < this.limit) {
                this.open();
            }
        }
    }
    idle() {
        return [...this.slots].filter(({ task }) => !task);
    }
    sessionOf(slot) {
        return [...this.sessions].find(({ members }) => members.has(slot));
    }
    isHelper(slot) {
        return (this.sessionOf(slot)?.lead ?? slot) !== slot;
    }
    /** Another session's helper is taken only where no more connections can be had. */
    spare(session) {
        const mayBorrow = session && this.slots.size >= this.limit;
        const idle = this.idle();
        return (idle.find(({ isLingering }) => isLingering) ??
            idle.find((slot) => !this.sessionOf(slot)) ??
            idle.find((slot) => mayBorrow && this.isHelper(slot)));
    }
    open() {
        const slot = new Slot(this.connect, `${this.tag} ${++this.opened} */`);
        this.slots.add(slot);
        void this.attend(slot, slot.open(), (error) => {
            this.limit = Math.max(1, this.slots.size);
            const connected = [...this.slots].filter(({ connection }) => connection);
            const isStill = connected.every(({ task }) => !task) && performance.now() - this.lastActive > STANDSTILL_MS;
            if (connected.length === 0 || isStill)
                this.reject(error);
        });
    }
    enter(slot, session) {
        const { snapshots, isLingering } = slot;
        const [[lead, name] = []] = session.members;
        this.sessionOf(slot)?.members.delete(slot);
        session.entering.add(slot);
        const entered = slot.perform(name ? 'join' : 'take', async () => {
            if (!name)
                session.generation += 1;
            const sharing = name ? undefined : session.shared?.();
            // The other side may be waiting for a migration, which in turn waits for the last table's locks.
            const [shared] = await Promise.all([sharing, sharing && isLingering && snapshots.leave()]);
            const own = name
                ? await snapshots.join(session.tables, name)
                : await snapshots.take(session.tables, slot.tag, shared);
            session.entering.delete(slot);
            // Meanwhile the session may have ended, or lost its snapshot and taken another.
            const isCurrent = this.sessions.has(session) && this.slots.has(slot) && (!lead || session.members.has(lead));
            if (isCurrent)
                session.members.set(slot, own);
            else
                await snapshots.leave();
        });
        void this.attend(slot, entered, (error) => {
            session.entering.delete(slot);
            if (lead)
                session.isFull = true;
            else
                this.reject(error, session);
        });
    }
    /** Makes the slot the session's lead, and sends the query without waiting for that. */
    enterWith(request, slot, session) {
        this.waiting.delete(request);
        this.sessionOf(slot)?.members.delete(slot);
        session.entering.add(slot);
        session.generation += 1;
        session.taking = new Promise((settle) => {
            const finish = (name) => {
                session.taking = undefined;
                settle(name);
            };
            const onTaken = (name) => {
                session.entering.delete(slot);
                session.members.set(slot, name);
                finish(name);
                this.dispatch();
            };
            void this.attend(slot, slot.takeAndQuery(session.tables, onTaken, request).then(request.resolve), (error) => {
                request.reject(error);
                if (!session.entering.delete(slot))
                    return;
                this.reject(error, session);
                finish();
            });
        });
    }
    linger(slot, session) {
        session.members.delete(slot);
        slot.isLingering = true;
        setImmediate(() => slot.isLingering && this.leave(slot));
    }
    /** A pooler that is short of connections gets one back only when a slot leaves. */
    isKeptWaiting() {
        const entering = [...this.slots].filter(({ task }) => task === 'take' || task === 'join');
        return entering.some(({ since }) => performance.now() - since > TICK_MS);
    }
    async leave(slot, session) {
        session?.members.delete(slot);
        if (this.slots.has(slot))
            await this.attend(slot, slot.perform('leave', slot.snapshots.leave));
    }
    async attend(slot, task, onFailure) {
        try {
            await task;
            this.lastActive = performance.now();
        }
        catch (error) {
            this.discard(slot, error);
            onFailure?.(error);
        }
        this.dispatch();
    }
    /** Allows another try at a refused connection or join, and frees idle helpers, which a pooler may need elsewhere. */
    tick() {
        this.limit = Math.min(this.size, this.limit + 1);
        for (const session of this.sessions)
            session.isFull = false;
        for (const slot of this.idle())
            if (this.isHelper(slot))
                void this.leave(slot, this.sessionOf(slot));
        this.dispatch();
    }
    reject(error, only) {
        for (const request of this.waiting) {
            if (only && request.session !== only)
                continue;
            this.waiting.delete(request);
            request.reject(error);
        }
    }
    discard(slot, reason) {
        if (!this.slots.delete(slot))
            return;
        this.sessionOf(slot)?.members.delete(slot);
        this.stopping.push(slot.abandon(reason));
    }
}

// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/reader.js
var reader = __nccwpck_require__(4610);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/conditions.js
var sql_conditions = __nccwpck_require__(5751);
// EXTERNAL MODULE: ./dist/.transpiled/src/engines/sql/hashes.js
var sql_hashes = __nccwpck_require__(9757);
;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/finder.js
// How a script finds the rows of many keys: through an index, or else with one scan for all of them.



const KEYS_IN_A_STATEMENT = 200;
function finderOf(target) {
    const { table, read } = target;
    const searchable = read.key.filter(sql_conditions/* isSearchable */.li).map(({ column }) => column.name);
    // An index on a part of the key may leave most of the table to be scanned, unless it is unique.
    const indexes = [...table.uniqueKeys, ...(read.key.length === 1 ? table.indexed.map((name) => [name]) : [])];
    const hasIndex = indexes.some((index) => index.every((name) => searchable.includes(name)));
    return hasIndex ? byIndex(target) : byScan(target);
}
function inStatements(items, statement) {
    return Array.from({ length: Math.ceil(items.length / KEYS_IN_A_STATEMENT) }, (_, index) => statement(items.slice(index * KEYS_IN_A_STATEMENT, (index + 1) * KEYS_IN_A_STATEMENT)));
}
const finder_rowsOf = (sought) => sought.reduce((sum, { rows }) => sum + rows, 0);
function byIndex({ dialect, read }) {
    return {
        each: (_purpose, action, identified) => ({
            add: (sought) => inStatements(sought, (some) => {
                const keys = (0,sql_conditions/* exactlyKeys */.RP)(dialect, read.key, some.map(({ key }) => key));
                if (!identified)
                    return action(keys, finder_rowsOf(some));
                const identities = some.flatMap(({ identities = [] }) => identities).join("', '");
                return action(`${keys}\n  and ${(0,sql_hashes/* identityOf */.cu)(dialect, identified)} in ('${identities}')`, finder_rowsOf(some));
            }),
            end: () => [],
        }),
        singled: () => ({ add: () => [], end: () => [] }),
        one: (key) => (0,sql_conditions/* exactlyKeys */.RP)(dialect, read.key, [key]),
    };
}
/** The hashes of the keys go into a temporary table, in which one scan looks up the hash of each row's key. */
function byScan({ dialect, repair, table, read }) {
    const target = repair.tableName(table);
    const temporary = (purpose) => repair.temporary(table, `rowgate_${purpose}_${(0,portable/* sha256 */.sc)(target).slice(0, 12)}`);
    const keyFields = read.key.length > 0 ? read.key : read.fields;
    const forms = read.key.map(({ form }) => form);
    const idOf = (key) => (forms.length > 0 ? (0,portable/* portableHash */.ok)(forms, key).slice(0, 32) : key[0]);
    const each = (purpose, action, identified = keyFields) => {
        const { name, create } = temporary(purpose);
        let rows = 0;
        let isCreated = false;
        return {
            add(sought) {
                if (sought.length === 0)
                    return [];
                const first = isCreated ? [] : [create()];
                isCreated = true;
                rows += finder_rowsOf(sought);
                const ids = sought.flatMap(({ key, identities }) => identities ?? idOf(key));
                return [...first, ...inStatements(ids, (some) => `insert into ${name} values ('${some.join("'), ('")}');`)];
            },
            end() {
                if (!isCreated)
                    return [];
                const { prepare, condition } = repair.lookUp((0,sql_hashes/* identityOf */.cu)(dialect, identified), name);
                return [...prepare, action(condition, rows)];
            },
        };
    };
    // A row that is changed on its own is found by a unique key of the target, whose values the scan notes down.
    // Each column has its own table, since MySQL cannot open a temporary table twice in one statement.
    const isNeverNull = (name) => table.columns.some((one) => one.name === name && !one.nullable);
    const handle = table.uniqueKeys
        .find((names) => names.every(isNeverNull))
        ?.map((name, index) => ({ column: dialect.name(name), noted: temporary(`found${index}`) }));
    return {
        each,
        singled: (filters) => each('singled', (condition) => {
            const from = `from ${target} where ${[condition, ...filters].join(' and ')}`;
            const id = (0,sql_hashes/* identityOf */.cu)(dialect, keyFields);
            return (handle ?? [])
                .map(({ column, noted }) => noted.create(`select ${id} as id, ${column} as found ${from}`))
                .join('\n');
        }),
        one(key) {
            if (!handle) {
                throw new Error('repair-sql cannot go on: rows must be changed one by one, and no index of the target finds them. Give it a primary key.');
            }
            return handle
                .map(({ column, noted }) => `${column} = (select found from ${noted.name} where id = '${idOf(key)}')`)
                .join(' and ');
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/capacity.js
const ROUNDS = 'would round a value of the source';
/** Why a column of this kind would not hold the value exactly, as the end of a sentence. It never quotes the value. */
function lossOf(capacity, kind, form, shown) {
    if (form === 'number' || form === 'float')
        return numberLoss(capacity, kind, form === 'float', shown);
    if (['time', 'timestamp', 'instant'].includes(form)) {
        const fraction = /\.(\d+)/.exec(shown)?.[1] ?? '';
        return fraction.length > (capacity.scale ?? Infinity) ? ROUNDS : undefined;
    }
    return form === 'bytes' ? undefined : textLoss(capacity, form, shown);
}
function numberLoss(capacity, kind, isFloat, shown) {
    const { digits, scale } = digitsOf(shown);
    if (digits === 0)
        return undefined;
    const value = Number(shown);
    const nearest = capacity.isSingle ? Math.fround(value) : value;
    if (kind === 'float' && isFloat)
        return nearest === value ? undefined : ROUNDS;
    if (scale > (capacity.scale ?? Infinity))
        return ROUNDS;
    // The script cannot read a float back from an exact column, or the reverse, so these are settled here.
    if (isFloat)
        return capacity.hidesScale ? 'could round a float of the source' : undefined;
    if (kind !== 'float')
        return undefined;
    const keepsDigits = digits <= 17 && significant(nearest.toExponential(digits - 1)) === significant(shown);
    return keepsDigits ? undefined : ROUNDS;
}
/** From the first digit other than 0 to the last. Empty for zero, NaN and the infinities. */
const significant = (number) => /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|e.*/g, ''))?.[0] ?? '';
/** `scale` is the place of the last digit other than 0: 2 for 0.05, and -2 for 500. */
function digitsOf(number) {
    const [mantissa = '', exponent = '0'] = number.split('e');
    const [whole = '', fraction = ''] = mantissa.split('.');
    const end = [...(whole + fraction)].findLastIndex((digit) => digit !== '0') + 1;
    return { digits: significant(number).length, scale: end - whole.length - Number(exponent) };
}
function textLoss({ characters = Infinity, isPadded, lacksNul }, form, text) {
    if (lacksNul && text.includes('\0'))
        return 'cannot hold the NUL character in a value of the source';
    if (text.length > characters && [...text].length > characters)
        return 'is too short for a value of the source';
    return isPadded && form !== 'json' && text.endsWith(' ')
        ? 'would drop the blanks that end a value of the source'
        : undefined;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/writer.js
// How a source's value is written into a column of the target.



/** An address, or what an engine has printed, is also what that engine takes in. */
const needsUndoing = ({ reading, items = [] }) => reading === 'bits' || reading === 'labels' || reading === 'midnight' || items.some(needsUndoing);
function writerOf(dialect, repair, field, source, isOneEngine) {
    const { column } = field;
    // Where the target can hold NULL, it gets the source's NULL and not the default.
    const from = column.nullable ? { ...source, form: { ...source.form, ifNull: undefined } } : source;
    if (needsUndoing(field.form)) {
        throw new Error(`"${column.name}" is converted to meet the source's type, and no statement converts it back. Exclude it.`);
    }
    // Only an engine's own spelling carries its records, ranges and array bounds back into it.
    const isSpelled = (0,model_values/* isContainer */.u_)(field.form) && isOneEngine;
    if (!isSpelled && field.form.items?.some((item) => (0,model_values/* isContainer */.u_)(item) || item.zone || field.form.kind === 'record')) {
        throw new Error(`"${column.name}" is of a type that can be written only from a source of the same engine.`);
    }
    if (isSpelled &&
        JSON.stringify({ ...field.form, ifNull: undefined }) !== JSON.stringify({ ...from.form, ifNull: undefined })) {
        throw new Error(`"${column.name}" holds items that would have to be converted.`);
    }
    const shown = (form, cell) => {
        if ((0,canonical/* cellToText */.zy)(cell) !== undefined)
            return (0,canonical/* display */.Vy)(form, cell);
        throw new Error(`"${column.name}" holds bytes that are not UTF-8 text, so they cannot be written to the target.`);
    };
    // A decimal may be going into a float, or the reverse. Otherwise the target's form says what the cell means there.
    const form = from.form.kind === 'float' || field.form.kind === 'float' ? from.form : field.form;
    // A list's name holds the limits of its items.
    const item = column.type.items?.[0];
    const type = form.kind === 'list' && item
        ? { ...item, name: column.type.name, storage: column.type.storage ?? item.storage }
        : column.type;
    const capacity = repair.capacity(type);
    const fitting = (form, cell) => {
        const text = shown(form, cell);
        const loss = lossOf(capacity, type.kind, form.kind, text);
        if (loss)
            throw new Error(`repair-sql cannot go on: "${column.name}" is ${column.type.name} in the target, which ${loss}. Change its type, or exclude it.`);
        return text;
    };
    function value(cell) {
        // Only a list's own spelling arrives without its default.
        if (cell === null || cell === undefined)
            return from.form.ifNull === undefined ? 'null' : repair.list(field, []);
        if (cell === field.form.ifNull && from.column.type.hasZeroDate && !column.type.hasZeroDate)
            return 'null';
        if (isSpelled)
            return dialect.text(shown({ kind: 'text' }, cell));
        if (form.kind !== 'list')
            return repair.value(field, from.column.type, cell, () => fitting(form, cell));
        const { bounds, items } = (0,canonical/* mapItems */.Z9)(form, cell, fitting);
        if (bounds)
            throw new Error(`"${column.name}" holds an array with bounds, which can be written only from a source of the same engine.`);
        return repair.list(field, items);
    }
    return { field, name: dialect.name(column.name), output: { of: isSpelled ? 'spelling' : 'cell', field: from }, value };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/repair.js





const MOVED_ON = 'is not as it was when it was compared. Write the repair again.';
const NEW_EFFECTS = 'has triggers or cascading foreign keys that the comparison did not see.';
const NOT_STORED = 'does not hold the rows as they were written. Check its column types and write the repair again.';
const taking = ({ add, end }, sought) => ({
    add: (items) => add(items.map(sought)),
    end,
});
/** Throws where the statements could change more than they say. */
async function sqlRepairer(dialect, repair, query, { table, read, source }) {
    const { hazard, references, partitions } = await repair.inspect(query, table);
    if (hazard)
        throw new Error(hazard);
    const sideEffects = repair.sideEffects(table);
    const [[knownEffects] = []] = await query(`select count(*) ${sideEffects}`);
    const target = repair.tableName(table);
    const inSource = (field) => source.fields[read.fields.indexOf(field)];
    const written = read.fields
        .filter(({ column }) => column.writer !== 'generated')
        .map((field) => writerOf(dialect, repair, field, inSource(field), source.engine === table.engine));
    const isSet = ({ field }) => !read.key.includes(field);
    const fixed = written.find((writer) => isSet(writer) && writer.field.column.writer === 'identity');
    if (fixed && read.key.length > 0)
        throw new Error(`"${fixed.field.column.name}" is an identity column outside the key, which cannot be updated.`);
    // An update would otherwise move these on, though they are in the key or were not compared.
    const kept = table.columns
        .filter(({ name, writer }) => writer === 'on update' && !written.some((one) => isSet(one) && one.field.column.name === name))
        .map(({ name }) => `${dialect.name(name)} = ${dialect.name(name)}`);
    // No hash is shared by two spellings of JSON, or by a float and a decimal. Their writers check those values.
    const readBack = read.fields.filter((field) => {
        if (read.key.length === 0 || read.key.includes(field))
            return true;
        const hashesAlike = !(0,model_values/* holds */.v9)(field.form, 'json') && (0,model_values/* holds */.v9)(field.form, 'float') === (0,model_values/* holds */.v9)(inSource(field).form, 'float');
        return hashesAlike && field.column.writer !== 'generated';
    });
    const finder = finderOf({ dialect: (0,computed/* fillingNulls */.EW)(dialect), repair, table, read });
    const filters = read.filters.map(sql_conditions/* enclosed */.AK);
    const change = (statement, condition, rows) => repair.expectChanged(`${statement} where ${[condition, ...filters].join(' and ')}`, rows, `rowgate: ${table.name} ${MOVED_ON}`);
    const remove = (condition, rows) => change(`delete from ${target}`, condition, rows);
    const count = (fault) => (condition, rows) => repair.expectCount(`from ${target} where ${condition}`, rows, `rowgate: ${table.name} ${fault}`);
    return {
        preamble: repair.preamble,
        ending: repair.ending,
        references,
        partitions,
        outputs: written.map(({ output }) => output),
        identity: { of: 'identity', fields: readBack.map(inSource) },
        guard: repair.expectCount(sideEffects, Number(knownEffects), `rowgate: ${table.name} ${NEW_EFFECTS}`),
        absent: taking(finder.each('absent', count(MOVED_ON)), (key) => ({ key, rows: 0 })),
        singled: taking(finder.singled(filters), (key) => ({ key, rows: 1 })),
        deleted: finder.each('deleted', remove),
        stored: taking(finder.each('stored', count(NOT_STORED), readBack), ({ key, identities }) => ({
            key,
            rows: identities.length,
            identities: [...new Set(identities)],
        })),
        deleteOne: ({ key, rows }) => remove(finder.one(key), rows),
        update(key, row) {
            const values = written.flatMap((writer, index) => isSet(writer) ? [`${writer.name} = ${writer.value(row[index])}`] : []);
            if (values.length === 0)
                throw new Error('rows differ only in generated columns, which no statement can set.');
            return change(`update ${target} set ${[...values, ...kept].join(', ')}`, finder.one(key), 1);
        },
        insert(row) {
            const values = written.map(({ value }, index) => value(row[index]));
            return `insert into ${target} (${written.map(({ name }) => name).join(', ')}) ${repair.values} (${values.join(', ')});`;
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/session.js
const SMALL_LOCK_SHARE = 1 / 100;
/** Queries that should see one moment of some tables. */
class Session {
    tables;
    mostMembers;
    shared;
    /** The slots inside its snapshot, each with a name by which others can join, so that it outlives any one of them. */
    members = new Map();
    entering = new Set();
    /** Set for a while when joining has failed, as it does once DDL is queued behind the lead. */
    isFull = false;
    /** How many snapshots it has taken. */
    generation = 0;
    /** Set while a snapshot is being taken along with a query. It gives the snapshot's name, unless that fails. */
    taking;
    constructor(tables, mostMembers, 
    /** Gives the name of another session's snapshot, to be shared in place of taking a new one. */
    shared) {
        this.tables = tables;
        this.mostMembers = mostMembers;
        this.shared = shared;
    }
    /** The oldest member, which serves no other session. */
    get lead() {
        return this.members.keys().next().value;
    }
    /** Whether it holds so few locks that the next table may take its own before they are released. */
    get isLight() {
        const lockShare = this.tables.reduce((sum, table) => sum + (table.lockShare ?? 0), 0);
        return this.members.size * lockShare < SMALL_LOCK_SHARE;
    }
    /** One slot alone takes the snapshot, and the others wait to join it. */
    get hasRoom() {
        if (!this.lead)
            return this.entering.size === 0;
        return !this.isFull && this.members.size + this.entering.size < this.mostMembers;
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/bounds.js
// Conditions that let an index, or the order of pages, serve a read.



function within(dialect, { column, form }, { from, before }) {
    const name = dialect.name(column.name);
    const is = (operator, cell) => `${name} ${operator} ${dialect.literal(column, form, (0,canonical/* display */.Vy)(form, cell))}`;
    if (from !== undefined)
        return before === undefined ? is('>=', from) : `${is('>=', from)} and ${is('<', before)}`;
    return before === undefined ? 'true' : `${is('<', before)} or ${name} is null`;
}
/** What is left of each of some bounds on ids within `outer`. */
function bounds_clipped(all, outer) {
    const isBelow = (a, b) => a !== undefined && b !== undefined && BigInt(a) < BigInt(b);
    return all
        .map(({ from, before }) => ({
        from: isBelow(from, outer.from) ? outer.from : (from ?? outer.from),
        before: isBelow(outer.before, before) ? outer.before : (before ?? outer.before),
    }))
        .filter(({ from, before }) => from === undefined || before === undefined || isBelow(from, before));
}
/** The ids that sorted segments cover, with neighbours joined. */
function boundsOfSegments(grid, segments) {
    const firsts = segments.filter((segment, index) => segments[index - 1] !== segment - 1);
    const lasts = segments.filter((segment, index) => segments[index + 1] !== segment + 1);
    return firsts.map((first, index) => (0,model_grid/* segmentBounds */.L4)(grid, first, lasts[index]));
}
/** The numbers from `from` to `to` that leave `index` when divided by `count`. */
function everyNth(from, to, index, count) {
    const numbers = [];
    for (let next = from + ((index - (from % count) + count) % count); next <= to; next += count)
        numbers.push(next);
    return numbers;
}
/** Bounds that hold all of a slice's ids, or `undefined` where it would take more than `most`. */
function boundsOfSlice({ slice, extent }, most) {
    if (slice?.by !== 'blocks' || !extent)
        return undefined;
    const [index, count] = [BigInt(slice.index), BigInt(slice.count)];
    const [first, last] = [extent.from / portable/* SLICE_BLOCK */.Dy, extent.to / portable/* SLICE_BLOCK */.Dy];
    if (count === 1n || (last - first) / count > most)
        return undefined;
    const negative = everyNth(last < 0n ? -last : 1n, -first, index, count).map((block) => -block);
    const blocks = [...negative.reverse(), ...everyNth(first > 0n ? first : 0n, last, index, count)].map((block) => ({
        // Division rounds toward zero, so blocks reach away from it.
        from: String(block * portable/* SLICE_BLOCK */.Dy - (block > 0n ? 0n : portable/* SLICE_BLOCK */.Dy - 1n)),
        before: String(block * portable/* SLICE_BLOCK */.Dy + (block < 0n ? 1n : portable/* SLICE_BLOCK */.Dy)),
    }));
    // Rows may have arrived outside the extent since it was measured.
    const [from, before] = [String(extent.from), String(extent.to)];
    return [{ before: from }, ...bounds_clipped(blocks, { from, before }), { from: before }];
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/segments.js
// A row's segment and slice. file/reader.ts does the same in TypeScript, and the two must agree on every row.



const INT64_MAX = 2n ** 63n - 1n;
/** Fixed, so that a key is in the same bucket in every run. */
const BUCKET_SALT = '9e3779b97f4a7c15';
/** Whether the grid's arithmetic needs more than 64 bits with a sign. */
function isWide(grid) {
    const lastStart = (0,model_grid/* segmentStart */.mb)(grid, grid.count - 1);
    return [-grid.from, lastStart, lastStart - grid.from, grid.width].some((size) => size > INT64_MAX);
}
function segmentOf(dialect, { key, salt }, grid) {
    if ('buckets' in grid) {
        return dialect.bitAnd(salt ? dialect.nativeKeyHash(key, BUCKET_SALT) : (0,sql_hashes/* hashOf */.qQ)(dialect, key), grid.buckets - 1);
    }
    const name = dialect.name(key[0].column.name);
    const lastStart = (0,model_grid/* segmentStart */.mb)(grid, grid.count - 1);
    const wide = isWide(grid);
    const offset = dialect.divide(`(${dialect.integer(name, wide)} - (${grid.from}))`, grid.width, wide);
    return `case when ${name} >= ${lastStart} then ${grid.count - 1} when ${name} > ${grid.from} then ${offset} else 0 end`;
}
function sliceOf(dialect, key, { by, count }) {
    if (by === 'hash') {
        // Other bits than a bucket's, so that a slice's rows still spread over all buckets.
        const bits = dialect.sha256Word((0,sql_hashes/* portableText */.Ln)(dialect, key), 1);
        return `${dialect.bitAnd(bits, 2 ** 31 - 1)} % ${count}`;
    }
    const name = dialect.name(key[0].column.name);
    return `coalesce(abs(${dialect.divide(name, portable/* SLICE_BLOCK */.Dy, false)}) % ${count}, 0)`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/statements.js







/** Past this share of a table's segments, a scan in storage order is cheaper than finding each by index. */
const statements_MOST_LOOKED_UP = 1 / 20;
/** The SQL of one table's reads. */
class Statements {
    table;
    dialect;
    constructor(dialect, table) {
        this.table = table;
        this.dialect = (0,computed/* fillingNulls */.EW)((0,computed/* readingExpressions */.oi)(dialect, table));
    }
    /** Rows of segment, count and sum. */
    digests(read, sum = `sum(${(0,sql_hashes/* hashOf */.qQ)(this.dialect, read.fields, read.salt)})`) {
        const { dialect } = this;
        const digest = `count(*), ${dialect.exact(sum)}`;
        const { grid } = read;
        if (!grid)
            return `select 0, ${digest} ${this.from(read)}`;
        const inner = 'width' in grid ? this.innerSegments(read, grid, digest) : undefined;
        const rest = inner ? { ...read, segments: [0, (0,model_grid/* segmentCount */.BM)(grid) - 1] } : read;
        const grouped = `select ${segmentOf(dialect, read, grid)}, ${digest} ${this.from(rest)} group by 1`;
        return inner ? `${inner} union all ${grouped}` : grouped;
    }
    quickDigests(read) {
        return this.digests(read, this.dialect.quickDigest?.(read));
    }
    /** All but the two open segments, by an index lookup each. Any further condition could lead the planner astray. */
    innerSegments(read, grid, digest) {
        const { dialect } = this;
        const bounds = this.keyBounds(read);
        const isPlain = this.conditions(read).length === 0 && !read.slice && !read.segments;
        if (!isPlain || !read.span || !bounds || grid.count < 3 || isWide(grid))
            return undefined;
        const wanted = (0,model_grid/* segmentBounds */.L4)(grid, 1, grid.count - 2);
        const [left] = bounds_clipped([wanted], bounds);
        if (left?.from !== wanted.from || left?.before !== wanted.before)
            return undefined;
        return dialect.eachInteger?.(1, grid.count - 2, (segment) => {
            const start = `${segment} * ${grid.width} + (${grid.from})`;
            const id = dialect.name(read.key[0].column.name);
            return `select ${digest} ${this.fromAll([`${id} between ${start} and ${start} + ${grid.width - 1n}`])}`;
        });
    }
    /** The first value of each row holds the `joined` outputs, with commas between them and nothing for NULL. */
    rows(read, joined, apart) {
        const sql = (outputs) => outputs.map((output) => this.output(read, output));
        return `select ${[this.dialect.join(joined.length > 0 ? sql(joined) : ["''"]), ...sql(apart)].join(', ')} ${this.from(read)}`;
    }
    count(read) {
        return `select count(*) ${read ? this.from(read) : this.fromAll([])}`;
    }
    /** The number of rows, and of distinct hashes in each set of fields. */
    distinct(read, sets, most) {
        const hashes = sets.map((fields, index) => `${(0,sql_hashes/* hashOf */.qQ)(this.dialect, fields, read.salt)} as rowgate_${index}`);
        const counts = sets.map((_, index) => `count(distinct rowgate_${index})`);
        return `select count(*), ${counts} from (select ${hashes} ${this.from(read)}${most ? ` limit ${most}` : ''}) hashed`;
    }
    extent({ column }) {
        const { dialect } = this;
        const key = dialect.name(column.name);
        return `select ${['min', 'max'].map((end) => dialect.exact(`${end}(${key})`))} ${this.fromAll([])}`;
    }
    sample(read, field, share) {
        const { dialect } = this;
        const key = dialect.name(field.column.name);
        const conditions = [...read.filters.map(sql_conditions/* enclosed */.AK), `${key} is not null`, dialect.chance(share)];
        return `select ${(0,sql_hashes/* cellOf */.WC)(dialect, field)} as rowgate_cell ${this.fromAll(conditions)} order by ${key}`;
    }
    /** Gives 1 or 0. `undefined` where the catalog has the answer. */
    isStoredBy({ column }) {
        // Any other key would take one more scan to be cut into ranges, so pages serve it better in any order.
        if (column.sorting !== 'integer')
            return undefined;
        return this.table.pages && this.dialect.pages?.areOrdered(this.table, this.dialect.name(column.name));
    }
    isLookup(read) {
        const { grid, segments, keys } = read;
        const isFew = segments && segments.length <= (0,model_grid/* segmentCount */.BM)(grid) * statements_MOST_LOOKED_UP && this.segmentRanges(read);
        return this.keyBounds(read) !== undefined && Boolean(keys ?? isFew);
    }
    /** For people: the rows of `read.keys`, and those that the collation takes for them. No excluded column. */
    query(read) {
        const { dialect } = this;
        const keys = read.keys ?? [];
        const isWhole = read.fields.length === this.table.columns.length && !read.fields.some(({ column }) => column.expression);
        // Under the column's own name, ClickHouse would apply an expression to its own result.
        const shown = ({ column: { name, expression } }) => dialect.name(name) + (expression ? ` as ${dialect.name(`${name} (expr)`)}` : '');
        const columns = isWhole ? '*' : read.fields.map(shown).join(', ');
        const exactly = (key) => read.key.map((field, index) => (0,sql_conditions/* among */.no)(dialect, field, [key[index] ?? null])).join(' and ');
        const condition = read.key.length === 0
            ? `${(0,sql_hashes/* identityOf */.cu)(dialect, read.fields)} in (${keys.map(([hash]) => `'${hash}'`).join(', ')})`
            : read.key.length === 1
                ? (0,sql_conditions/* amongKeys */.NR)(dialect, read.key, keys).join()
                : `((${keys.map(exactly).join(') or (')}))`;
        const filters = this.conditions(read);
        const isSorted = read.key.length > 0 &&
            read.key.every(({ column }) => !column.expression && this.table.sortingKey.includes(column.name));
        const from = isSorted
            ? dialect.from(this.table, { keyRanges: [condition], others: filters })
            : this.fromAll([condition, ...filters]);
        return `select ${columns} ${from}${dialect.ending?.(this.table) ?? ''};`;
    }
    fromAll(others) {
        return this.dialect.from(this.table, { keyRanges: [], others });
    }
    /** What the user's options ask of a row. */
    conditions({ filters, markers = [] }) {
        const { dialect } = this;
        const areLive = markers.map(({ field, starts, length }) => `${dialect.prefix(dialect.join([(0,sql_hashes/* canonicalOf */.qe)(dialect, field)]), length)} not in (${starts.map(dialect.text)})`);
        return [...filters.map(sql_conditions/* enclosed */.AK), ...areLive];
    }
    /** The read's bounds on the leading key column, where that column's index is what serves it. */
    keyBounds({ key: [leading], span }) {
        const name = leading?.column.name ?? '';
        if (!span)
            return this.table.indexed.includes(name) ? {} : undefined;
        return span.by !== 'page' && span.by.column.name === name ? span : undefined;
    }
    /** The ids of the read's segments, where they are few enough to be found by index. */
    segmentRanges(read) {
        const { grid, segments } = read;
        const bounds = this.keyBounds(read);
        const ranges = bounds && grid && segments && 'width' in grid && bounds_clipped(boundsOfSegments(grid, segments), bounds);
        return ranges && ranges.length <= this.dialect.mostRanges ? ranges : undefined;
    }
    from(read) {
        const { dialect } = this;
        const { key, grid, segments, slice, span } = read;
        const others = [...this.conditions(read), ...(read.keys ? (0,sql_conditions/* amongKeys */.NR)(dialect, key, read.keys) : [])];
        if (slice)
            others.push(`${sliceOf(dialect, key, slice)} = ${slice.index}`);
        const ofSegments = this.segmentRanges(read);
        if (grid && segments && !ofSegments) {
            const flags = Buffer.alloc((0,model_grid/* segmentCount */.BM)(grid), '0');
            for (const segment of segments)
                flags.write('1', segment);
            others.push(dialect.isFlagged(flags.toString(), segmentOf(dialect, read, grid)));
        }
        const bounds = this.keyBounds(read);
        const ofSlice = bounds && boundsOfSlice(read, dialect.mostRanges);
        const ranges = ofSegments ?? (ofSlice && bounds_clipped(ofSlice, bounds));
        const inSpan = span && (span.by === 'page' ? dialect.pages?.within(span) : within(dialect, span.by, span));
        const served = ranges ? ranges.map((one) => within(dialect, key[0], one)).join(' or ') || 'false' : inSpan;
        return dialect.from(this.table, { keyRanges: served ? [`(${served})`] : [], others });
    }
    output(read, output) {
        const { dialect } = this;
        switch (output.of) {
            case 'segment':
                return read.grid ? segmentOf(dialect, read, read.grid) : '0';
            case 'hash':
                if (read.salt)
                    return dialect.integerToHex(dialect.nativeHash(output.fields, read.salt));
                return (0,sql_hashes/* identityOf */.cu)(dialect, output.fields, 16);
            case 'identity':
                return (0,sql_hashes/* identityOf */.cu)(dialect, output.fields, output.digits);
            case 'cell':
                return (0,sql_hashes/* cellOf */.WC)(dialect, output.field);
            case 'spelling': {
                const { column, form } = output.field;
                const isOwn = (0,model_values/* isContainer */.u_)(form) || (column.type.kind === 'other' && form.kind !== 'bytes');
                const text = isOwn
                    ? dialect.spelling(dialect.name(column.name), column.type)
                    : (0,sql_hashes/* canonicalOf */.qe)(dialect, { ...output.field, form: { ...form, ifNull: undefined } });
                return dialect.hex(output.limit ? dialect.prefix(text, output.limit) : text);
            }
        }
    }
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/sql/store.js








/** A service container may still be starting when the step does. */
const FIRST_CONTACT = { retries: Infinity, maxRetryTime: 15_000, minTimeout: 100, maxTimeout: 1000 };
/** After so many failures in a row the server is taken for gone, so that 200 tables do not each wait for it. */
const HOPELESS_FAILURES = 24;
function sqlStore({ connect, catalog, dialect, tuned, repair }, endpoint, concurrency) {
    const closing = new AbortController();
    let failures;
    async function open() {
        try {
            // A server that is waking up may turn connections away meanwhile.
            const maxRetryTime = Math.max(FIRST_CONTACT.maxRetryTime, endpoint.connectTimeoutMs);
            const retry = { ...FIRST_CONTACT, maxRetryTime, signal: closing.signal, shouldRetry: errors/* PassingError */.aB.caused };
            const connection = await (failures === undefined ? (0,p_retry/* default */.Ay)(() => connect(endpoint), retry) : connect(endpoint));
            failures = 0;
            return connection;
        }
        catch (error) {
            failures = (failures ?? HOPELESS_FAILURES) + 1;
            const isHopeless = failures > HOPELESS_FAILURES && error instanceof errors/* PassingError */.aB;
            const cause = isHopeless ? new errors/* OutageError */.AP((0,errors/* messageOf */.bD)(error)) : error;
            throw (0,errors/* inContext */.Vc)(`cannot connect to ${endpoint.label}`, cause);
        }
    }
    const pool = new Pool(open, concurrency);
    const query = (sql) => (0,reader/* collect */.F)((text, onRow) => pool.query(text, onRow), sql);
    return {
        engine: endpoint.engine,
        label: endpoint.label,
        // Some hosts pick the server by the start-up options.
        version: [endpoint.user, endpoint.startupOptions].filter(Boolean).join(' '),
        async tables(everySchema) {
            const tables = await catalog.tables(query, endpoint, everySchema);
            if (endpoint.schema === undefined || tables.some(({ inDefaultSchema }) => inDefaultSchema))
                return tables;
            const known = (await query(catalog.schemas)).flat();
            if (known.includes(endpoint.schema))
                return tables;
            throw new Error(`it shows no schema "${endpoint.schema}".${(0,errors/* didYouMean */.au)(endpoint.schema, known)}`);
        },
        describe: async (names) => (names.length > 0 ? catalog.describe(query, names) : []),
        incarnations: (tables) => catalog.incarnations(query, tables),
        objects: (tables) => catalog.objects(query, tables),
        computed(table, expression) {
            // A session is read-only, and a server may run a function as early as when it plans a query.
            const session = new Session([table], 1);
            const readOnly = (sql) => (0,reader/* collect */.F)((text, onRow) => pool.query(text, onRow, session), sql);
            return (0,computed/* describeExpression */.U)({ dialect, catalog }, readOnly, table, expression).finally(() => pool.end(session));
        },
        asText: ({ name, type, expression }, beside) => dialect.asText(expression?.sql ?? dialect.name(name), type, beside.type),
        view(tables, { mostConnections, beside }) {
            const session = new Session(tables, mostConnections, beside?.snapshot?.name);
            const stream = (sql, onRow) => pool.query(sql, onRow, session);
            return {
                readers: tables.map((table) => (0,reader/* sqlReader */.u)(table, new Statements(tuned?.(table) ?? dialect, table), stream)),
                snapshot: {
                    generation: () => session.generation,
                    async name() {
                        const fresh = await session.taking;
                        if (fresh)
                            return fresh;
                        // Takes the snapshot, or proves that the connection which holds it is alive.
                        await (0,reader/* collect */.F)(stream, 'select 1');
                        return session.lead && session.members.get(session.lead);
                    },
                },
                close: () => pool.end(session),
            };
        },
        repairer: repair && ((subject) => sqlRepairer(dialect, repair, query, subject)),
        close() {
            closing.abort();
            return pool.close();
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/engines/index.js

// biome-ignore format: one line for each engine
const ENGINES = {
    postgres: { schemes: ['postgres', 'postgresql'], port: 5432, user: 'postgres', load: () => Promise.all(/* import() */[__nccwpck_require__.e(849), __nccwpck_require__.e(417)]).then(__nccwpck_require__.bind(__nccwpck_require__, 4798)) },
    mysql: { schemes: ['mysql', 'mariadb'], port: 3306, user: 'root', load: () => Promise.all(/* import() */[__nccwpck_require__.e(909), __nccwpck_require__.e(443)]).then(__nccwpck_require__.bind(__nccwpck_require__, 6443)) },
    clickhouse: { schemes: ['clickhouse', 'http', 'https'], port: 8123, tlsPort: 8443, nativePorts: [9000, 9440], user: 'default', load: () => Promise.all(/* import() */[__nccwpck_require__.e(671), __nccwpck_require__.e(639)]).then(__nccwpck_require__.bind(__nccwpck_require__, 8639)) },
};
async function openDatabase(endpoint, concurrency) {
    const { engine } = await ENGINES[endpoint.engine].load();
    return sqlStore(engine, endpoint, concurrency);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/stores.js




/** Masking a shorter one would mangle ordinary text, and so show what it is. */
const SHORTEST_MASKED_PASSWORD = 6;
/** A private key is masked line by line, so that it is found however its line breaks are written. */
const KEY_LINE = /[A-Za-z0-9+/]{16,}/g;
function stores_placesOf(side, options) {
    const overrides = {
        password: options[`${side}-password`],
        ca: options[`${side}-ca`],
        schema: options[`${side}-schema`],
    };
    try {
        return (options[side] ?? []).map((text) => (isUrl(text) ? parseUrl(text, ENGINES, overrides) : text));
    }
    catch (error) {
        throw (0,errors/* inContext */.Vc)(side, error);
    }
}
/**
 * The passwords that are not also a part of their address, as the usual `postgres` is, and the lines of each private
 * key. Each comes as it is and as a URL holds it.
 */
function secretsOf(places) {
    const endpoints = places.filter((place) => typeof place !== 'string');
    const isOrdinary = (password) => password === 'password' || endpoints.some(({ label, user }) => `${user} ${label}`.includes(password));
    const passwords = endpoints
        .map(({ password }) => password())
        .filter((password) => password.length >= SHORTEST_MASKED_PASSWORD && !isOrdinary(password));
    const keyLines = endpoints.flatMap(({ clientCertificate }) => clientCertificate?.key().match(KEY_LINE) ?? []);
    return [...new Set([...passwords, ...keyLines].flatMap((secret) => [secret, encodeURIComponent(secret)]))];
}
function openStores(side, places, concurrency) {
    const opened = places.map((place) => (typeof place === 'string' ? openFile(place) : openDatabase(place, concurrency)));
    return Promise.all(opened).catch((error) => Promise.reject((0,errors/* inContext */.Vc)(side, error)));
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/run.js
















/** Compares what the options name, and writes the output files. It never throws: a failure is an `error` report. */
async function run(given, hooks) {
    const started = performance.now();
    const config = await loadConfig(given, process.env);
    const { options } = config;
    const report = { version: 1, result: 'error', qualifiers: [], seconds: 0, tables: [] };
    const secrets = [];
    const fail = (error) => {
        report.error ??= (0,errors/* messageOf */.bD)(error);
    };
    const merging = options['merge-reports'] && (await Promise.all(/* import() */[__nccwpck_require__.e(382), __nccwpck_require__.e(566)]).then(__nccwpck_require__.bind(__nccwpck_require__, 7566)));
    const merged = await merging?.reportPaths(options['merge-reports'] ?? []).catch(fail);
    const clash = overwrites({ ...options, 'merge-reports': merged || undefined }, 'report');
    const path = clash ? undefined : (options.report ?? hooks.defaultReportPath);
    let file;
    try {
        file = path === undefined ? undefined : new OutputFile(path).replacing();
        const [mistake] = hooks.mistake ? [hooks.mistake] : config.mistakes;
        if (mistake)
            throw new Error(mistake);
        if (clash)
            throw sameFile('report', clash);
        const onSecret = (secret) => {
            secrets.push(secret);
            hooks.onSecret?.(secret);
        };
        if (!merging)
            await compare(config, given, report, { ...hooks, onSecret });
        else if (merged)
            await merging.mergeReports(merged, options, report);
    }
    catch (error) {
        fail(error);
    }
    applyAcceptance(report, config);
    Object.assign(report, masked(report, secrets));
    report.result = report.error ? 'error' : (0,result/* worst */.QZ)(report.tables.map(({ result }) => result));
    report.seconds ||= Math.round(performance.now() - started) / 1000;
    try {
        file?.write(`${renderJson(report)}\n`).keep();
        return { report, options, reportPath: file && path };
    }
    catch (error) {
        file?.discard();
        fail(error);
        return { report: { ...report, result: 'error' }, options };
    }
}
/** Fills in the report as far as it gets. */
async function compare(config, given, report, hooks) {
    const { options } = config;
    const places = (0,model_sides/* eachSide */.nA)((side) => stores_placesOf(side, options));
    for (const secret of secretsOf([...places.source, ...places.target]))
        hooks.onSecret?.(secret);
    const stores = await (0,model_sides/* onBothSides */.R2)((side) => openStores(side, places[side], options.concurrency));
    for (const side of model_sides/* SIDES */.BV)
        report[side] = stores[side].map(({ label }) => label).join(', ') || undefined;
    report.command = repeatCommand(given);
    if (options['exclude-table'])
        report.qualifiers.push(`without tables ${options['exclude-table'].join(', ')}`);
    const { signal, stop } = supervise([...stores.source, ...stores.target], hooks.signal, options.timeout);
    const outputs = new Outputs();
    const comparison = new Comparison(options, outputs, signal, hooks.onProgress);
    let ending = 'interrupted';
    try {
        outputs.open(options);
        const { pairs, qualifiers, notes } = await discoverTables(config, stores, signal);
        report.qualifiers.push(...qualifiers);
        await comparison.run(pairs);
        report.notes = [...viewNotes(comparison.results), ...notes];
        if (comparison.results.every(({ result }) => result !== 'error'))
            ending = 'complete';
        else if (!comparison.hasLostAServer)
            ending = 'failed';
    }
    catch (error) {
        if (comparison.results.length > 0 && !signal.aborted && !(error instanceof errors/* OutageError */.AP))
            ending = 'failed';
        throw signal.aborted ? signal.reason : error;
    }
    finally {
        report.tables = comparison.results;
        outputs.checkpoint?.note(report);
        await stop();
        await outputs.close(ending);
    }
}
/** Closes the stores, and so cancels their queries, on the caller's signal, at the timeout, or on `stop`. */
function supervise(stores, outer, timeout) {
    const own = new AbortController();
    const signal = AbortSignal.any([outer, own.signal]);
    // Every query in flight listens.
    (0,external_node_events_namespaceObject.setMaxListeners)(0, signal);
    const expire = () => own.abort(new Error(`The timeout of ${ms(timeout ?? 0)} passed before the comparison was done.`));
    const timer = timeout ? setTimeout(expire, timeout) : undefined;
    let closing;
    const close = () => (closing ??= Promise.all(stores.map((store) => store.close())));
    signal.addEventListener('abort', close);
    return {
        signal,
        async stop() {
            clearTimeout(timer);
            own.abort();
            await close();
        },
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/process.js






/** How long a stopped run has to cancel its queries. GitHub kills a cancelled step after ten seconds. */
const GRACE_MS = 3500;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
function flushed(stream) {
    return new Promise((resolve) => stream.write('', resolve));
}
/**
 * Runs an entry point as the whole process, and exits with its code even if a socket lingers. Signals and stray
 * exceptions abort `signal` in place of ending the process, so that there is always a report.
 */
async function runProcess(main, failureCode) {
    // Node's own codes, 0 when the event loop runs dry and 1 after a crash, would read as verdicts.
    process.exitCode = failureCode;
    const stop = new AbortController();
    for (const name of STOP_SIGNALS)
        process.on(name, () => stop.abort(new Error(`Cancelled by ${name}.`)));
    process.on('uncaughtException', (error) => stop.abort((0,errors/* inContext */.Vc)('rowgate crashed', error)));
    // A reader that has seen enough, such as `head`, is no failure. A full disk is.
    let lostOutput = false;
    process.stdout.on('error', (error) => {
        lostOutput ||= error.code !== 'EPIPE' && error.code !== 'ERR_STREAM_DESTROYED';
    });
    process.stderr.on('error', () => { });
    const code = await main(stop.signal).catch((error) => {
        process.stderr.write(`${characters_withoutCommands(`rowgate crashed: ${(0,errors/* messageOf */.bD)(error)}`)}\n`);
        return failureCode;
    });
    await Promise.race([Promise.all([flushed(process.stdout), flushed(process.stderr)]), afterAbort(stop.signal, 1000)]);
    await (0,promises_namespaceObject.setTimeout)(0);
    process.exit(lostOutput ? failureCode : code);
}
async function afterAbort(signal, delayMs) {
    if (!signal.aborted)
        await (0,external_node_events_namespaceObject.once)(signal, 'abort');
    await (0,promises_namespaceObject.setTimeout)(delayMs);
}
/** Like `run`, but once the signal is aborted it does not wait long for a server that has stopped answering. */
function runUntilStopped(given, hooks) {
    const secrets = [];
    const onSecret = (secret) => {
        secrets.push(secret);
        hooks.onSecret?.(secret);
    };
    const abandoned = afterAbort(hooks.signal, GRACE_MS).then(() => {
        const error = (0,errors/* messageOf */.bD)(hooks.signal.reason);
        const report = { version: 1, result: 'error', error, qualifiers: [], seconds: process.uptime(), tables: [] };
        return { report: masked(report, secrets), options: {} };
    });
    return Promise.race([run(given, { ...hooks, onSecret }), abandoned]);
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/cli/flags.js



/** Flags that choose what is printed, and so are not options of a run. */
const OUTPUT_FLAGS = {
    json: { type: 'boolean', description: 'Print the JSON report in place of the text.' },
    help: { type: 'boolean', short: 'h', description: 'Print this help.' },
    version: { type: 'boolean', short: 'V', description: 'Print the version.' },
};
const OPTION_FLAGS = new Map(options/* DEFINITIONS */.L.filter(([, { scope }]) => scope !== 'action'));
const FLAG_NAMES = [...OPTION_FLAGS.keys(), ...Object.keys(OUTPUT_FLAGS)];
const PARSER_OPTIONS = {
    ...OUTPUT_FLAGS,
    ...Object.fromEntries([...OPTION_FLAGS].map(([name, { kind }]) => [name, { type: kind.placeholder ? 'string' : 'boolean' }])),
};
/** An unset shell variable leaves a flag without its value, and parseArgs would take the next flag for it. */
function lacksValue(argument, next) {
    const takesValue = argument.startsWith('--') && OPTION_FLAGS.get(argument.slice(2))?.kind.placeholder;
    if (!takesValue)
        return false;
    return next === undefined || FLAG_NAMES.some((name) => next === `--${name}` || next.startsWith(`--${name}=`));
}
function unknownFlag(name, rawName, position) {
    if (Object.hasOwn(options/* OPTIONS */.l, name))
        return `${rawName} is an input of the GitHub Action only.`;
    // A forgotten space glues a value to its flag, and the value may be a password.
    const isOnlyAName = /^[a-z_-]{1,24}$/i.test(name) && !/password.{2}/i.test(name);
    const flag = isOnlyAName ? `Unknown flag ${rawName}.` : `Argument ${position} is not a known flag.`;
    // The dashes would make unlike names look near.
    const nearest = name.length > 1 && (0,errors/* didYouMean */.au)(name, FLAG_NAMES).replace('"', '"--');
    return flag + (nearest || ' See rowgate --help.');
}
/** An empty last line needs a line break of its own, or the list would seem to end before it. */
function withLine(list, line) {
    return list === undefined ? line : `${list}\n${line || '\n'}`;
}
/** Messages name flags and positions but never values, any of which may hold a password. */
function readFlags(argv) {
    const valueless = argv.map((argument, index) => lacksValue(argument, argv[index + 1]));
    const args = argv.map((argument, index) => (valueless[index] ? `${argument}=` : argument));
    const { tokens } = (0,external_node_util_.parseArgs)({ args, options: PARSER_OPTIONS, strict: false, tokens: true });
    const flags = { given: {} };
    for (const token of tokens) {
        if (token.kind === 'positional') {
            flags.mistake ??= `Argument ${token.index + 1} belongs to no flag. Quote a value that holds spaces, and write a switch as --name or --name=false.`;
        }
        if (token.kind !== 'option')
            continue;
        const name = token.name;
        const option = OPTION_FLAGS.get(name);
        const value = token.value ?? 'true';
        if (valueless[token.index])
            flags.mistake ??= `${token.rawName} needs a value.`;
        else if (option)
            flags.given[name] = option.kind.repeats ? withLine(flags.given[name], value) : value;
        else if (Object.hasOwn(OUTPUT_FLAGS, name))
            flags[token.name] = value !== 'false';
        else
            flags.mistake ??= unknownFlag(name, token.rawName, token.index + 1);
    }
    return flags;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/cli/help.js

const INTRODUCTION = `rowgate checks whether database tables hold the same rows, and lists the keys that differ.

Usage: rowgate --source URL --target URL --table NAMES [options]

Exit code: 0 for a match, accepted drift or a saved fingerprint, 1 for drift,
2 for an error.

Examples:
  Compare one table, and show the cells that differ:
    rowgate --source "$PRODUCTION" --target "$REBUILT" --table orders --show-values

  Compare every table across two engines, without a volatile column:
    rowgate --source postgres://app@db/shop --target clickhouse://reader@warehouse/shop \\
      --table '*' --exclude updated_at

  Give a replica time to catch up, and print the missing keys:
    rowgate --source "$PRIMARY" --target "$REPLICA" --table orders --recheck 30s --json \\
      | jq '.tables[].missing.keys'

Options (lists take commas, or the flag again):`;
/** Breaks at spaces, into lines of at most 74 characters behind the indent. */
function wrapped(text) {
    return text.replace(/(\S.{0,73})(?: |$)/g, '      $1\n').trimEnd();
}
function help() {
    const options = [...OPTION_FLAGS].map(([name, { kind, description, default: fallback }]) => {
        const usage = kind.placeholder ? `--${name} ${kind.placeholder}` : `--${name}`;
        const meaning = kind.placeholder && fallback ? `${description} Default: ${fallback}.` : description;
        return `  ${usage}\n${wrapped(meaning.replaceAll('`', ''))}`;
    });
    const outputs = Object.entries(OUTPUT_FLAGS).map(([name, flag]) => `  --${name}${'short' in flag ? `, -${flag.short}` : ''}\n${wrapped(flag.description)}`);
    return [INTRODUCTION, ...options, ...outputs].join('\n');
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/report/progress.js

const BAR_WIDTH = 20;
/** Unknown once the rows have passed the estimate, which may be stale or absent. */
function shareDone({ rowsDone, rowsExpected }) {
    return rowsDone < rowsExpected ? rowsDone / rowsExpected : undefined;
}
function progressLine(progress, seconds) {
    const { tables, tablesDone, rowsDone, rowsExpected } = progress;
    const share = shareDone(progress);
    const parts = [
        share === undefined ? `${roughly(rowsDone)} rows` : `${roughly(rowsDone)} of ${roughly(rowsExpected)} rows`,
        tables > 1 && `${tablesDone}/${tables} tables`,
        rowsDone > 0 && `${roughly(rowsDone / seconds)} rows/s`,
        share ? `${duration(seconds / share - seconds)} left` : `${duration(seconds)} so far`,
    ];
    return parts.filter(Boolean).join(', ');
}
function progressBar(progress, seconds) {
    const share = shareDone(progress);
    if (share === undefined)
        return progressLine(progress, seconds);
    const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    return `${bar} ${progressLine(progress, seconds)}`;
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/run/ticker.js
/** For a log: nothing from a short run, and a line a minute from a long one. */
const sparsely = (seconds) => Math.min(Math.max(seconds, 5), 60);
/** Shows the latest progress by the clock, so that a slow query does not look like a hang. */
function startTicker(pace, show) {
    const started = performance.now();
    let latest;
    let timer = setTimeout(tick, pace(0) * 1000).unref();
    function tick() {
        const seconds = (performance.now() - started) / 1000;
        if (latest)
            show(latest, seconds);
        timer = setTimeout(tick, pace(seconds) * 1000).unref();
    }
    return {
        onProgress: (progress) => {
            latest = progress;
        },
        stop: () => clearTimeout(timer),
    };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/cli/terminal.js


const REDRAW_SECONDS = 0.2;
const CLEAR_LINE = '\r\x1b[K';
/** picocolors would also colour any output under `CI`, even when it goes to a file. */
function wantsColor(stream) {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isTerminal(stream);
}
function isTerminal(stream) {
    return stream.isTTY === true && process.env.TERM !== 'dumb';
}
/** A bar that is redrawn in place on a terminal, and sparse lines anywhere else. */
function showProgress(stream) {
    if (!isTerminal(stream)) {
        return startTicker(sparsely, (progress, seconds) => stream.write(`${progressLine(progress, seconds)}\n`));
    }
    const ticker = startTicker(() => REDRAW_SECONDS, 
    // A line that wrapped could not be cleared.
    (progress, seconds) => stream.write(CLEAR_LINE + progressBar(progress, seconds).slice(0, (stream.columns || 80) - 1)));
    const stop = () => {
        ticker.stop();
        stream.write(CLEAR_LINE);
    };
    return { ...ticker, stop };
}

;// CONCATENATED MODULE: ./dist/.transpiled/src/cli/main.js







const EXIT_CODES = { saved: 0, match: 0, accepted: 0, drift: 1, error: 2 };
async function main(signal) {
    const { argv, stdout, stderr } = process;
    const args = argv.slice(2);
    if (args.length === 0) {
        stderr.write(`${help()}\n`);
        return EXIT_CODES.error;
    }
    const flags = readFlags(args);
    // A mistake such as `-phunter2` holds an `-h`, and must not exit as a match does.
    if ((flags.help || flags.version) && !flags.mistake) {
        stdout.write(`${flags.help ? help() : package_namespaceObject.rE}\n`);
        return 0;
    }
    const { onProgress, stop } = showProgress(stderr);
    const { report } = await runUntilStopped(flags.given, { signal, onProgress, mistake: flags.mistake });
    stop();
    if (flags.json)
        stdout.write(`${renderJson(report)}\n`);
    // With no table there is no report to speak of, only a complaint.
    const stream = report.tables.length === 0 ? stderr : stdout;
    if (!flags.json || stream === stderr)
        stream.write(`${renderText(report, { colored: wantsColor(stream) })}\n`);
    return EXIT_CODES[report.result];
}
void runProcess(main, EXIT_CODES.error);

