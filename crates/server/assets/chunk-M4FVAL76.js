// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{a as r,b as a}from"./chunk-VWJWTVDQ.js";import{d as n,f as o}from"./chunk-SAM25KBP.js";function c({id:m},i){let t=`playing.${m}`,[e,p]=n(i&&!r(t));return o(()=>a(t,e?void 0:!0),[e]),[e,()=>p(!0)]}export{c as a};
