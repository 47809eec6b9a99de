// Generated from web/ by `npm run build`: do not edit. See licenses.txt.
import{d as t,h as u}from"./chunk-SAM25KBP.js";function c(){let n=u(!1),[s,r]=t(!1),[f,e]=t();return{run:async a=>{if(!n.current){n.current=!0,r(!0),e(void 0);try{await a({onRefusal:({message:i})=>e(i)})}finally{n.current=!1,r(!1)}}},busy:s,refusal:f,forgetRefusal:()=>e(void 0)}}export{c as a};
