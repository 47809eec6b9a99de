// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{M as e}from"./chunk-SAM25KBP.js";function p({rows:n}){let o=n.flatMap((s,a)=>s.map((l,r)=>l?`M${r} ${a}h1v1h-1z`:""));return e("path",{d:o.join(""),fill:"#000","shape-rendering":"crispEdges"})}export{p as a};
