// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{M as r}from"./chunk-SAM25KBP.js";function c(e){return r("section",{class:`card stack ${e.class??""}`,children:[e.title&&r("h2",{children:e.title}),e.children]})}export{c as a};
