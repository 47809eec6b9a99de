// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{n as o,o as s}from"./chunk-SAM25KBP.js";function r(e,t,n){s(`${e}.${t}`,n)}function i(e,t){let n=new URLSearchParams(location.hash.slice(1)).get("token");return n&&(r(e,t,n),history.replaceState(history.state,"",location.pathname)),o(`${e}.${t}`)??void 0}export{r as a,i as b};
