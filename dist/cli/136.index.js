export const id = 136;
export const ids = [136];
export const modules = {

/***/ 9136:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   systemRoots: () => (/* binding */ systemRoots)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_tls__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1692);
// Node trusts a list of CAs of its own, and so not one that a company has installed on its machines.


/** Debian and Alpine, Red Hat, SUSE, and the BSDs. */
const BUNDLES = [
    '/etc/ssl/certs/ca-certificates.crt',
    '/etc/pki/tls/certs/ca-bundle.crt',
    '/etc/ssl/ca-bundle.pem',
    '/etc/ssl/cert.pem',
];
function readIfPresent(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8');
    }
    catch {
        return '';
    }
}
/** The CAs that the operating system trusts, as PEM text. */
function systemRoots() {
    if (process.env.SSL_CERT_FILE)
        return readIfPresent(process.env.SSL_CERT_FILE);
    // New in Node 22.15. It also reads the stores of Windows and macOS, which are not files.
    const { getCACertificates } = node_tls__WEBPACK_IMPORTED_MODULE_1__;
    return [...(getCACertificates?.('system') ?? []), ...BUNDLES.map(readIfPresent)].join('\n').trim();
}


/***/ })

};
