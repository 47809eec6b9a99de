// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{s as o,v as t}from"./chunk-SAM25KBP.js";function s({closed:r,closes_at:i}){let e=t(i);return r?o("web-homework-closed",{time:e}):o("web-homework-until",{time:e})}export{s as a};
