// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
function r(e){try{return decodeURIComponent(e)}catch{return e}}function i(e){var o;let n=r(e).normalize("NFKC");return(((o=/\/(?:join|work)\/([^/?#]+)/i.exec(n))==null?void 0:o[1])??n).replace(/[^\p{L}\p{N}]/gu,"").toUpperCase()}var t=10,s=e=>e.length===t;export{i as a,s as b};
