// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{s as e}from"./chunk-SAM25KBP.js";var c="adult",o=()=>({child:e("level-child"),junior:e("level-junior"),adult:e("level-adult"),expert:e("level-expert")}),a=()=>Object.entries(o()).map(([l,t])=>({value:l,label:t}));export{c as a,o as b,a as c};
