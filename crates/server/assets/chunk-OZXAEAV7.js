// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
function o(n,r){return n.includes(r)?n.filter(t=>t!==r):[...n,r]}export{o as a};
