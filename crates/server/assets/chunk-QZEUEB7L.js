// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{E as e}from"./chunk-4LQ6W3VN.js";function a(r){return e("section",{class:`card stack ${r.class??""}`,children:[r.title&&e("h2",{children:r.title}),r.children]})}export{a};
