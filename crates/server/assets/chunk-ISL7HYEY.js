// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{a as e,b as o}from"./chunk-VWJWTVDQ.js";var n=(t,s)=>o(`notices.${t}`,s),r=t=>e(`notices.${t}`)??[];export{n as a,r as b};
