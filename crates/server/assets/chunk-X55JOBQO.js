// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{M as t}from"./chunk-SAM25KBP.js";function i({label:e,children:r}){return t("section",{class:"table","aria-label":e,tabIndex:0,children:t("table",{children:r})})}export{i as a};
