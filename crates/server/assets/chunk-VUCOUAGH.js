// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{M as e}from"./chunk-SAM25KBP.js";function l({message:r}){return r?e("p",{class:"field-error user-text",role:"alert",children:r}):null}export{l as a};
