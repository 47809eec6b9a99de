// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
function m({colors:o,items:e},n){let t=o[Math.floor((n-1)/e.length)],r=e[(n-1)%e.length];return t&&r&&{number:n,color:t,item:r,name:`${t.name} ${r.name}`.trim()}}export{m as a};
