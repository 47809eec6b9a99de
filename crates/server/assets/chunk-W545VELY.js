// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
function i({id:n},e){let t=e&&Math.min(screen.width,screen.height)<520?"?small=true":"";return`/api/v1${e?`/rooms/${e}`:""}/media/${encodeURIComponent(n)}${t}`}export{i as a};
